import type { ComponentChildren } from "preact";

interface ButtonProps {
  /** Without it, the button submits its form. */
  onPress?(): void;
  /** It does nothing for now. Unlike a disabled button, it keeps the keyboard's focus. */
  off?: boolean;
  /** For one of several choices: whether it is the chosen one. */
  pressed?: boolean;
  primary?: boolean;
  children: ComponentChildren;
}

export function Button({ onPress, off, pressed, primary, children }: ButtonProps) {
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={primary ? "lcs-button lcs-primary" : "lcs-button"}
      aria-disabled={off}
      aria-pressed={pressed}
      onClick={() => off || onPress?.()}
    >
      {children}
    </button>
  );
}
