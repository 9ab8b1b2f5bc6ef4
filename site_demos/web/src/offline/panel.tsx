/** The controls of "Save for offline". Their state is the module's, so a save outlives its page. */

import { render } from "preact";
import { Button } from "../components/Button";
import { isCurrent, readContents, site } from "./contents";
import { type Copy, findCopy } from "./copies";
import { removeSite, saveSite } from "./save";

interface State {
  copy?: Copy | undefined;
  outdated?: boolean;
  /** The browser has agreed not to drop the copy when it runs short of room. */
  persistent?: boolean;
  /** Of the site on the server, if that answers. */
  bytes?: number | undefined;
  /** From 0 to 1, during a save. */
  progress?: number | undefined;
  failure?: string;
}

const REFUSALS: Record<string, string> = {
  QuotaExceededError: "the browser has no room for it. Free some space on this device",
  SecurityError: "the browser refuses to store it. Allow site data, or leave private browsing",
};

const PERSISTENT = "This browser has agreed to keep the copy.";
const BEST_EFFORT =
  "This browser has not agreed to keep the copy, and may drop it when short of room. " +
  "Safari drops it after seven days of browsing without using this site.";

let state: State = {};
let host: HTMLElement | undefined;

function change(changes: State): void {
  state = { ...state, ...changes };
  if (host) render(<Panel {...state} />, host);
}

/** Reads the storage, and then the server. Where either refuses, saving will say why. */
async function look(): Promise<void> {
  const copy = await findCopy(site).catch(() => undefined);
  const persistent = await navigator.storage.persisted().catch(() => false);
  change({ copy, persistent, outdated: false, progress: undefined });
  const [contents, current] = await Promise.all([
    readContents().catch(() => undefined),
    !copy || isCurrent(copy.name).catch(() => true),
  ]);
  change({ bytes: contents?.bytes, outdated: !current && copy?.name === state.copy?.name });
}

async function attempt(job: () => Promise<void>, failed: string): Promise<void> {
  change({ failure: "" });
  await job().catch(({ name, message }: Error) =>
    change({ failure: `${failed}: ${REFUSALS[name] ?? message}.` }),
  );
  await look();
}

function save(): Promise<void> {
  change({ progress: 0 });
  return attempt(async () => {
    await saveSite((progress) => change({ progress }));
    // Not awaited, since Firefox asks the reader.
    navigator.storage.persist().then((persistent) => change({ persistent }));
  }, "The site was not saved");
}

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

function describe({ copy, outdated, bytes, progress }: State): string {
  if (progress !== undefined) return "Saving. Keep this tab open.";
  if (!copy)
    return `Not saved on this device.${bytes ? ` It takes about ${megabytes(bytes)}.` : ""}`;
  const date = new Date(copy.date).toLocaleDateString("en-GB", { dateStyle: "long" });
  const saved = `Saved on ${date}: ${copy.pages} pages, ${megabytes(copy.bytes)}.`;
  return outdated ? `${saved} The site has changed since then.` : saved;
}

function Panel(props: State) {
  const { copy, persistent, progress, failure } = props;
  const saving = progress !== undefined;
  return (
    <>
      <Button primary off={saving} onPress={save}>
        {copy ? "Save again" : "Save for offline"}
      </Button>
      {copy && !saving && (
        <Button onPress={() => attempt(removeSite, "The copy was not removed")}>Remove</Button>
      )}
      <span role="status">{describe(props)}</span>
      {copy && !saving && <small class="lcs-note">{persistent ? PERSISTENT : BEST_EFFORT}</small>}
      {saving && <progress class="lcs-progress" aria-label="Saving the site" value={progress} />}
      {failure && (
        <div class="lcs-message lcs-bad" role="alert">
          {failure} {copy && "Your earlier copy is still whole."}
        </div>
      )}
    </>
  );
}

/** Returns a function that takes the panel away. */
export function showPanel(element: HTMLElement): () => void {
  if (!("serviceWorker" in navigator)) {
    element.textContent =
      "This browser cannot save the site here. It needs an https address, and a window that is not private.";
    return () => {};
  }
  host = element;
  element.replaceChildren();
  if (state.progress === undefined) look();
  else change({});
  return () => {
    if (host === element) host = undefined;
    render(null, element);
  };
}
