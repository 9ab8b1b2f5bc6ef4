import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Outcome } from "../view";
import { Button } from "./Button";
import { useComplaint } from "./Complaint";
import { FileButton } from "./FileButton";
import { capitalise } from "./format";

interface FileDropProps {
  /** The words on the button. */
  label: string;
  /** Takes the file, usually by `load`. Its error is shown under the box. */
  onFile(file: File): Promise<Outcome<unknown>>;
  /** What may be dropped, in words. */
  children: ComponentChildren;
}

/** A box to drop a file on, with a button for keyboards and fingers. */
export function FileDrop({ label, onFile, children }: FileDropProps) {
  const [over, setOver] = useState(false);
  const [reading, setReading] = useState("");
  const [complaint, complain] = useComplaint();

  async function take([file, ...others]: File[]) {
    if (!file) return;
    if (others.length) return complain("Drop one file at a time.");
    complain("");
    setReading(file.name);
    const { error } = await onFile(file);
    setReading("");
    complain(error ? `Cannot use ${file.name}. ${capitalise(error)}` : "");
  }

  return (
    <div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button does the same. */}
      <div
        class="lcs-drop"
        data-over={over}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          take([...(event.dataTransfer?.files ?? [])]);
        }}
      >
        <FileButton label={label} onFile={(file) => take([file])} />
        <span aria-live="polite">{reading ? `Reading ${reading}…` : children}</span>
      </div>
      {complaint && (
        <div class="lcs-message lcs-bad" role="alert">
          <span>{complaint}</span>
          <Button onPress={() => complain("")}>Dismiss</Button>
        </div>
      )}
    </div>
  );
}
