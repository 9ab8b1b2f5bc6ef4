import type { ComponentChildren } from "preact";

/** A named box that may scroll, and so must be within the keyboard's reach. */
export function Scroller(props: { class: string; label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class={props.class} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
