import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { offer } from "../components/download";
import { FileDrop } from "../components/FileDrop";
import { capitalise } from "../components/format";
import { Panel } from "../components/Panel";
import type { Props } from "./frame";

interface Download {
  name: string;
  text: string;
  /** What the reader should know about it. */
  notes: string[];
}

export function Downloads({ frame, act, load }: Props) {
  const [said, say] = useState<{ notes: string[]; bad?: boolean }>({ notes: [] });
  async function fetchFile(action: string) {
    const outcome = await act<Download>(action);
    if (outcome.result) offer(outcome.result.name, outcome.result.text);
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
  async function predict(file: File) {
    const loaded = await load({ new_rows: file });
    if (loaded.error) return loaded;
    return fetchFile("new_predictions").finally(() => load({ new_rows: null }));
  }
  return (
    <Panel title="Take it away">
      <div class="table-downloads">
        {button("Download the model", "model_file")}
        {button("Download the predictions", "predictions")}
        {!frame.sheet.own && button("Download the table", "table_file")}
      </div>
      <FileDrop label="Predict new rows" onFile={predict}>
        or drop a second file here, to download its predictions.
      </FileDrop>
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
