import { useEffect, useState } from "preact/hooks";
import { StoredList } from "../components/StoredList";
import type { Controller } from "../shell/controller";
import { differences } from "../shell/model";
import type { Lab } from "./lab";
import { type Entry, notebook } from "./notebook";

/** The reader's stored experiments. It opens the one that the page's address describes. */
export function Experiments({ lab, controller }: { lab: Lab; controller: Controller }) {
  const [entries, setEntries] = useState<Entry[]>([]);
  const open = (entry: Entry) =>
    lab.switchTo((session) => session.reopen(entry), "Cannot open the stored experiment: ");

  useEffect(() => {
    notebook.entries().then((found) => {
      setEntries(found);
      const { texts: wanted, running } = controller.model;
      const last = found.find((entry) =>
        Object.keys(differences(entry.texts, wanted)).every((name) => name === "inspect"),
      );
      if (last && !last.shelved && !running) open({ ...last, texts: wanted });
    });
    return notebook.onChange(() => notebook.entries().then(setEntries));
  }, []);

  const remove = (entry: Entry) =>
    lab.consult(async (session) => {
      if (session.entryId !== entry.id) return notebook.remove(entry.id);
      // The figure lets go of it first, or a run under way would store it again.
      lab.switchTo(async () => {
        const snapshot = await session.open(entry.texts);
        await notebook.remove(entry.id);
        return snapshot;
      });
    });

  if (entries.length === 0) return null;
  return (
    <>
      {notebook.failed && (
        <div class="lcs-message" role="alert">
          This browser would not store the results. Export them before you leave the page.
        </div>
      )}
      <StoredList
        title="Your experiments"
        items={entries.map((entry) => ({
          ...entry,
          key: entry.id,
          note: entry.status,
          open: () => open(entry),
          remove: () => remove(entry),
        }))}
      />
    </>
  );
}
