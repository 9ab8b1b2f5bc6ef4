interface BoxProps {
  label: string;
  text: string;
  onText(text: string): void;
  /** What may be typed, shown while the box is empty. */
  hint?: string;
  wide?: boolean;
}

/** A text box under its label. */
export function Box({ label, text, onText, hint, wide }: BoxProps) {
  return (
    <label class={wide ? "lcs-box lcs-box-wide" : "lcs-box"}>
      <span class="lcs-note">{label}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        placeholder={hint}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}

/** The label and the hint of each setting. */
export type Prompts<Name extends string> = Record<Name, [label: string, hint: string]>;

export const TABLE_PROMPTS = {
  file_header: ["Header", "yes or no"],
  file_decimal: ["Decimal mark", ". or ,"],
  file_encoding: ["Encoding", "such as windows-1253"],
} satisfies Prompts<string>;

interface FileOptionsProps<Name extends string> {
  prompts: Prompts<Name>;
  texts: Record<Name, string>;
  onTexts(texts: Record<Name, string>): void;
}

/** Folded boxes that settle what a file leaves open. Empty ones are guessed. */
export function FileOptions<Name extends string>(props: FileOptionsProps<Name>) {
  const { prompts, texts, onTexts } = props;
  return (
    <details>
      <summary class="lcs-note">How to read the file</summary>
      <div class="lcs-boxes">
        {(Object.keys(prompts) as Name[]).map((name) => (
          <Box
            key={name}
            wide
            label={prompts[name][0]}
            hint={prompts[name][1]}
            text={texts[name]}
            onText={(text) => onTexts({ ...texts, [name]: text })}
          />
        ))}
      </div>
    </details>
  );
}

/** Return an empty text for each prompt. */
export function unfilled<Name extends string>(prompts: Prompts<Name>) {
  return Object.fromEntries(Object.keys(prompts).map((name) => [name, ""])) as Record<Name, string>;
}
