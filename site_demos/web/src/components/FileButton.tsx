import { useRef } from "preact/hooks";

interface FileButtonProps {
  label: string;
  /** The endings that the browser offers first, such as ".json". */
  accept?: string;
  onFile(file: File): void;
}

/** A button that lets the reader choose a file. */
export function FileButton({ label, accept, onFile }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="lcs-button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = ""; // So that the same file can be chosen again.
          if (file) onFile(file);
        }}
      />
    </>
  );
}
