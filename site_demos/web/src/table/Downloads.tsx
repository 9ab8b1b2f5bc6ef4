import { useState } from "preact/hooks";
import type { Props } from "#python/widgets/table";
import { Button } from "../components/Button";
import { offer } from "../components/download";
import { capitalise } from "../components/format";
import { Panel } from "../components/Panel";
import { type Reading, Upload } from "../components/Upload";

interface Download {
  name: string;
  text: string;
  /** What the reader should know about it. */
  notes: string[];
}

export function Downloads({ values, act, load }: Props) {
  const [said, say] = useState<{ notes: string[]; bad?: boolean }>({ notes: [] });
  async function fetchFile(action: string, save = true) {
    const outcome = await act<Download>(action);
    if (outcome.result && save) offer(outcome.result.name, outcome.result.text);
    say({ notes: outcome.result?.notes ?? [] });
    return outcome;
  }
  const button = (label: string, action: string) => (
    <Button
      onPress={async () => {
        const { error } = await fetchFile(action);
        if (error) say({ notes: [error], bad: true });
      }}
    >
      {label}
    </Button>
  );
  async function predict(changes: Reading) {
    const fresh = "new_rows" in changes;
    const before = Object.entries(values).filter(([name]) => name in changes);
    const loaded = await load(changes);
    if (loaded.error) return loaded;
    const outcome = await fetchFile("new_predictions", fresh);
    if (outcome.error) await load(fresh ? { new_rows: null } : Object.fromEntries(before));
    return outcome;
  }
  return (
    <Panel title="Take it away">
      <div class="table-downloads">
        {button("Download the model", "model_file")}
        {button("Download the predictions", "predictions")}
        {!values.file && button("Download the table", "table_file")}
        {Boolean(values.new_rows) &&
          button("Download the new rows' predictions", "new_predictions")}
      </div>
      <Upload
        label="Predict new rows"
        setting="new_rows"
        prefix="new_"
        values={values}
        onRead={predict}
      >
        or drop a second file here, to download its predictions.
      </Upload>
      <div aria-live="polite">
        {said.notes.map((note) => (
          <div key={note} class={said.bad ? "lcs-message lcs-bad" : "lcs-note table-note"}>
            {capitalise(note)}
          </div>
        ))}
      </div>
    </Panel>
  );
}
