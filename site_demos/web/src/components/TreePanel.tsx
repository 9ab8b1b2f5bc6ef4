import type { ComponentProps } from "preact";
import { formatCount } from "./format";
import { Panel } from "./Panel";
import { Scroller } from "./Scroller";
import { TreeFigure } from "./TreeFigure";

interface TreePanelProps extends ComponentProps<typeof TreeFigure> {
  /** A remark beside the title; the tree's size by default. */
  note?: string | undefined;
  wide?: boolean;
  /** Keeps one height, so that a tree that changes during a run does not move the page. */
  steady?: boolean;
}

/** A tree under its title, over its formula. */
export function TreePanel({ note, wide = false, steady, ...figure }: TreePanelProps) {
  const { names, formula } = figure.tree;
  const size = formatCount(names.length, "node");
  return (
    <Panel title={figure.label} note={note ?? size} wide={wide}>
      <div class={steady ? "lcs-tree-steady" : undefined}>
        <TreeFigure {...figure} />
        {steady ? (
          <Scroller class="lcs-tree-text" label={`${figure.label}, as a formula`}>
            {formula}
          </Scroller>
        ) : (
          <div class="lcs-tree-text">{formula}</div>
        )}
      </div>
    </Panel>
  );
}
