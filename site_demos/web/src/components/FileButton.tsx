import { useRef } from "preact/hooks";
import { Button } from "./Button";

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
      <Button onPress={() => picker.current?.click()}>{label}</Button>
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
