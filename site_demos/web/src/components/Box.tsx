interface BoxProps {
  label: string;
  text: string;
  onText(text: string): void;
  /** The reader has made a choice, pressed Enter or left the box. */
  onSettle?(text: string): void;
  /** What may be typed, shown while the box is empty. */
  hint?: string;
  /** Texts and the words for them. With these, the box is a menu. */
  choices?: [text: string, words: string][];
  wide?: boolean;
}

/** A text box or a menu, under its label. */
export function Box({ label, text, onText, onSettle, hint, choices, wide }: BoxProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one kind or the other.
    <label class={wide ? "lcs-box lcs-box-wide" : "lcs-box"}>
      <span class="lcs-note">{label}</span>
      {choices ? (
        <select
          autocomplete="off"
          aria-label={label}
          data-unset={!text}
          value={text}
          onChange={(event) => (onSettle ?? onText)(event.currentTarget.value)}
        >
          <option value="">{hint}</option>
          {choices.map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      ) : (
        <input
          type="text"
          autocomplete="off"
          spellcheck={false}
          placeholder={hint}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
          onChange={(event) => onSettle?.(event.currentTarget.value)}
        />
      )}
    </label>
  );
}
