import type { TargetedKeyboardEvent } from "preact";
import type { TreeRecord } from "#python/gp/tree_figure";
import { type Colour, paint } from "./colours";
import { placeAfter } from "./keys";
import { type PlacedNode, treeLayout } from "./treeLayout";

export interface TreeMark {
  place: number;
  /** Marks all that hangs from the node too. */
  subtree?: boolean;
  colour?: Colour;
  /** Fills the node, so that it stands out without colour. */
  filled?: boolean;
  /** Fades the node, as for code that does nothing. */
  muted?: boolean;
}

/** Fills every node that has this name. */
export function marksFor({ names }: TreeRecord, wanted: string): TreeMark[] {
  return names.flatMap((name, place) =>
    name === wanted ? [{ place, colour: "category-1", filled: true }] : [],
  );
}

interface TreeFigureProps {
  tree: TreeRecord;
  /** Names the tree, as "Parent 1" does. Its text alternative adds the formula. */
  label: string;
  /** A later mark overrides an earlier one. */
  marks?: TreeMark[];
  /** The place of the node that has a ring. */
  picked?: number | undefined;
  /** Lets the reader pick a node by pointer, touch and arrow keys, unless it is a silhouette. */
  onPick?: (place: number) => void;
  /** The places that can be picked, in rising order; all by default. */
  pickable?: number[];
  /** A few characters to write under each node, such as its value. */
  notes?: string[];
  /** A tree with more nodes is drawn as a silhouette, with no names. */
  mostNamed?: number;
  /** A silhouette's height, in rem. */
  height?: number;
}

// In the drawing's own units, in which the text is 13 high.
const [LETTER, NOTE_LETTER, NODE, MARGIN] = [7.8, 6.6, 22, 6];
const LEAST_SCALE = 0.62;
const SIGN = /^[-+*/<]$/;

/** A program as a tree: functions are round, and leaves square. */
export function TreeFigure(props: TreeFigureProps) {
  const { tree, label, mostNamed = 70 } = props;
  const size = tree.names.length;
  const summary = `${label}, a tree of size ${size} and depth ${tree.depth}`;
  return size > mostNamed ? (
    <Silhouette {...props} label={summary} />
  ) : (
    <NamedTree {...props} label={`${summary}: ${tree.formula}`} />
  );
}

function NamedTree({ tree, label, marks, picked, onPick, pickable, notes }: TreeFigureProps) {
  const { names, counts } = tree;
  const widths = names.map((name) => Math.max(NODE, name.length * LETTER + 8));
  const room = widths.map((own, place) =>
    Math.max(own, (notes?.[place]?.length ?? 0) * NOTE_LETTER),
  );
  const crowded = names.length > 25;
  const { nodes, width } = treeLayout(counts, room, crowded ? 5 : 12);
  const looks = looksOf(nodes, marks);
  const below = notes ? 14 : 0;
  const row = (crowded ? 36 : 40) + below;
  const [across, down] = [width + 2 * MARGIN, tree.depth * row + NODE + below + 2 * MARGIN];
  const choices = onPick ? (pickable ?? [...names.keys()]) : [];
  const at = choices.indexOf(picked ?? -1);

  function press(event: TargetedKeyboardEvent<HTMLElement>) {
    const place = choices[placeAfter(event, at, choices.length - 1, -1) ?? -1];
    if (place !== undefined) onPick?.(place);
  }

  const slider = choices.length > 0 && {
    role: "slider" as const,
    "aria-valuemin": 1,
    "aria-valuemax": names.length,
    "aria-valuenow": (picked ?? 0) + 1,
    "aria-valuetext": at < 0 ? "no node" : `node ${(picked ?? 0) + 1}: ${names[picked ?? 0]}`,
    onKeyDown: press,
  };
  // A tree that may have to scroll takes the focus, so that keys can scroll it.
  const focusable = slider || across * LEAST_SCALE > 240;
  return (
    <div
      class="lcs-tree"
      role="img"
      aria-label={label}
      tabIndex={focusable ? 0 : undefined}
      {...slider}
    >
      <svg
        aria-hidden="true"
        viewBox={`${-MARGIN} ${-MARGIN - NODE / 2} ${across.toFixed(1)} ${down}`}
        style={{
          "--least": `${Math.round(across * LEAST_SCALE)}px`,
          maxWidth: `${(across / 18).toFixed(2)}rem`,
        }}
      >
        {nodes.map(({ parent, depth, x }, place) => {
          const from = nodes[parent];
          if (!from) return null;
          const [top, foot] = [(depth - 1) * row + NODE / 2 + below, depth * row - NODE / 2];
          const [start, end, middle] = [from.x.toFixed(1), x.toFixed(1), (top + foot) / 2];
          const look = looks[place];
          // The link above a marked subtree is not part of it.
          const inside = look?.colour === looks[parent]?.colour;
          return (
            <path
              key={place}
              d={`M${start} ${top}C${start} ${middle} ${end} ${middle} ${end} ${foot}`}
              {...attributes({ ...(inside && look), filled: false, muted: look?.muted ?? false })}
            />
          );
        })}
        {nodes.map(({ depth, x }, place) => {
          const [wide, corner] = [widths[place] ?? NODE, counts[place] ? NODE / 2 : 3];
          const open = choices.includes(place);
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the whole tree takes the keys.
            <g
              key={place}
              transform={`translate(${x.toFixed(1)} ${depth * row})`}
              data-pickable={open ? "" : undefined}
              onClick={open ? () => onPick?.(place) : undefined}
              {...attributes(looks[place])}
            >
              {(open || place === picked) && (
                <rect
                  class="lcs-tree-ring"
                  data-picked={place === picked ? "" : undefined}
                  {...box(wide, corner, 3.5)}
                />
              )}
              <rect class="lcs-tree-node" {...box(wide, corner, 0)} />
              <text y={4.5} data-sign={SIGN.test(names[place] ?? "") ? "" : undefined}>
                {names[place]}
              </text>
              {notes && (
                <text class="lcs-tree-note" y={NODE + 1}>
                  {notes[place]}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** Only the links, stretched to a fixed height so that a growing tree does not move the page. */
function Silhouette({ tree, label, marks, picked, height = 10 }: TreeFigureProps) {
  const { nodes, width } = treeLayout(tree.counts, [], 4);
  const looks = looksOf(nodes, marks);
  const paths = new Map<string, { look: Look | undefined; d: string }>();
  nodes.forEach(({ parent, depth, x }, place) => {
    const [from, look] = [nodes[parent], looks[place]];
    if (!from) return;
    const key = `${look?.colour} ${look?.filled} ${look?.muted}`;
    const link = `M${from.x.toFixed(1)} ${depth - 1}L${x.toFixed(1)} ${depth}`;
    paths.set(key, { look, d: (paths.get(key)?.d ?? "") + link });
  });
  const dot = nodes[picked ?? 0];
  return (
    <div class="lcs-tree lcs-silhouette" role="img" aria-label={label}>
      <svg
        aria-hidden="true"
        viewBox={`-1 0 ${(width + 2).toFixed(1)} ${Math.max(1, tree.depth)}`}
        preserveAspectRatio="none"
        style={{ height: `${height}rem`, maxWidth: `${(1 + width / 4).toFixed(1)}rem` }}
      >
        {[...paths].map(([key, { look, d }]) => (
          <path key={key} d={d} {...attributes(look)} />
        ))}
        {dot && <path class="lcs-tree-dot" d={`M${dot.x.toFixed(1)} ${dot.depth}h0`} />}
      </svg>
    </div>
  );
}

type Look = Omit<TreeMark, "place">;

function looksOf(nodes: PlacedNode[], marks: TreeMark[] = []): (Look | undefined)[] {
  const looks: (Look | undefined)[] = [];
  for (const mark of marks) {
    const end = mark.subtree ? (nodes[mark.place]?.end ?? 0) : mark.place + 1;
    for (let place = mark.place; place < end; place++) looks[place] = { ...looks[place], ...mark };
  }
  return looks;
}

function attributes({ colour, filled, muted }: Look = {}) {
  return {
    style: colour && { "--paint": paint(colour) },
    "data-filled": filled ? "" : undefined,
    "data-muted": muted ? "" : undefined,
  };
}

function box(width: number, corner: number, margin: number) {
  const [across, down] = [Math.round(width) + 2 * margin, NODE + 2 * margin];
  return { x: -across / 2, y: -down / 2, width: across, height: down, rx: corner + margin };
}
