import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../view";
import { Button } from "./Button";
import { Occasion } from "./Complaint";
import { FileDrop } from "./FileDrop";
import { FileOptions, OF_A_TABLE, type Prompts, type Texts } from "./FileOptions";
import { capitalise } from "./format";

export type Reading = Record<string, string | File>;

interface UploadProps {
  /** The words on the button. */
  label: string;
  /** The file's setting and the start of its options' settings, as its `Uploader` has them. */
  setting?: string;
  prefix?: string;
  /** The widget's checked settings. */
  values: object;
  /** Options beyond those of a table. */
  extra?: Prompts;
  /** The columns of the file in use. */
  names?: string[];
  /** The file in use has a fault that an option may put right. */
  faulty?: boolean;
  /** Takes a new file or new options, usually by `load`. */
  onRead(changes: Reading): Promise<Outcome<unknown>>;
  /** What may be dropped, in words. */
  children: ComponentChildren;
}

/** Options that Python has not accepted, and the file too if it is a new one. */
interface Draft {
  texts: Texts;
  file?: File;
}

/** A box for a file, with its options. A refused file is kept, so that an option can mend it. */
export function Upload(props: UploadProps) {
  const { label, extra, names, faulty, onRead, children } = props;
  const { setting = "file", prefix = "file_" } = props;
  const values = props.values as Texts;
  const prompts = { ...extra, ...OF_A_TABLE };
  const options = [...Object.keys(prompts), "per_column"];
  const [draft, setDraft] = useState<Draft | null>(null);
  const [error, setError] = useState("");
  const [open, setOpen] = useState(false);
  const turn = useRef(0);
  const texts =
    draft?.texts ?? Object.fromEntries(options.map((name) => [name, values[prefix + name] ?? ""]));
  const file = draft?.file;
  useEffect(() => {
    if (faulty) setOpen(true);
  }, [faulty, values[setting]]);
  // Once the figure has moved on to other settings, a refused file is no longer the subject.
  useEffect(() => {
    if (error) forget();
  }, [useContext(Occasion)]);

  async function read(next: Draft) {
    const mine = ++turn.current;
    setDraft(next);
    const changes: Reading = next.file ? { [setting]: next.file } : {};
    for (const name of options) changes[prefix + name] = next.texts[name] ?? "";
    const { error } = await onRead(changes);
    if (mine !== turn.current) return;
    setError(error ?? "");
    if (error) setOpen(true);
    // Whatever the reader has typed meanwhile stays.
    else setDraft((latest) => (latest && latest !== next ? { texts: latest.texts } : null));
  }
  function forget() {
    setDraft(null);
    setError("");
  }
  async function take(chosen: File) {
    setError("");
    setOpen(false);
    await read({ file: chosen, texts: {} });
    return { result: undefined };
  }

  return (
    <div class="lcs-upload">
      <FileDrop label={label} onFile={take}>
        {children}
      </FileDrop>
      {(file || values[setting]) && (
        <>
          {error && (
            <div class="lcs-message lcs-bad" role="alert">
              <span>{`Cannot use ${file?.name ?? "these options"}. ${capitalise(error)}`}</span>
              <Button onPress={forget}>Dismiss</Button>
            </div>
          )}
          <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
            <summary>How to read the file</summary>
            <FileOptions
              prompts={prompts}
              texts={texts}
              names={file ? undefined : names}
              onTexts={(typed, settled) => (settled ? read : setDraft)({ file, texts: typed })}
            />
          </details>
        </>
      )}
    </div>
  );
}
