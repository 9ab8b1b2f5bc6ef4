import type { ComponentChildren } from "preact";

interface PanelProps {
  title: string;
  /** A short remark beside the title. */
  note?: ComponentChildren;
  /** Takes a whole row of the grid. */
  wide?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, note, wide, children }: PanelProps) {
  return (
    <div class={wide ? "lcs-panel lcs-wide" : "lcs-panel"}>
      <div class="lcs-panel-title">
        <strong>{title}</strong>
        {note && <span>{note}</span>}
      </div>
      {children}
    </div>
  );
}

/**
 * Two panels side by side, or one above the other where the widget is narrow. Small panels that the
 * reader compares are `paired`, and stay side by side.
 */
export function PanelGrid({ paired, children }: { paired?: boolean; children: ComponentChildren }) {
  return <div class={paired ? "lcs-panels lcs-paired" : "lcs-panels"}>{children}</div>;
}

/** A part of a figure that stays out of the way until the reader wants it. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="lcs-fold">
      <summary>{title}</summary>
      {children}
    </details>
  );
}
