import type { ComponentChildren } from "preact";
import type { BoardRecord } from "#python/gp/ant_walks";
import { cellBorders } from "./cells";
import { formatCount } from "./format";
import type { TreeMark } from "./TreeFigure";

export type Cell = [row: number, column: number];

const HEADINGS = ["east", "south", "west", "north"];
const HALF_MOVES = ["h.5", "v.5", "h-.5", "v-.5"];

function eaten({ walk }: BoardRecord): number {
  return walk.at(-1)?.[4] ?? 0;
}

export const tally = (board: BoardRecord) => `${eaten(board)} of ${board.food.length} eaten`;

/** Lights the action that the ant has just taken. */
export function actionMarks({ walk }: BoardRecord): TreeMark[] {
  return walk.slice(-1).map(([, , , place]) => ({ place, colour: "best", filled: true }));
}

/** Each move is drawn as two halves, so that one over an edge comes back in at the other side. */
function track(walk: BoardRecord["walk"]): string {
  const halves = new Set<string>();
  let from = "M0 0";
  for (const [row, column, turns] of walk) {
    const to = `M${column} ${row}`;
    if (to !== from) halves.add(from + HALF_MOVES[turns]).add(to + HALF_MOVES[(turns + 2) % 4]);
    from = to;
  }
  return [...halves].join("");
}

function dots(cells: Cell[]): string {
  return cells.map(([row, column]) => `M${column} ${row}h0`).join("");
}

/** A trail, with the ant at the end of its walk. Children are drawn on top, in cells. */
export function AntBoard({
  board,
  children,
}: {
  board: BoardRecord;
  children?: ComponentChildren;
}) {
  const { height, width, food, walk } = board;
  const [row, column, turns] = walk.at(-1) ?? [0, 0, 0];
  const visited = new Set(walk.map(([down, across]) => down * width + across));
  const isEaten = ([down, across]: Cell) => visited.has(down * width + across);
  const scale = Math.max(1, Math.max(width, height) / 18).toFixed(2);
  return (
    <svg
      class="lcs-ant-board"
      viewBox={`-0.5 -0.5 ${width} ${height}`}
      role="img"
      aria-label={`After ${formatCount(walk.length, "step")} the ant has eaten ${eaten(board)} of ${formatCount(food.length, "pellet")}. It is in row ${row + 1}, column ${column + 1}, facing ${HEADINGS[turns]}.`}
    >
      <rect class="lcs-ant-floor" x={-0.5} y={-0.5} width={width} height={height} />
      <path class="lcs-ant-lines" d={cellBorders(width, height)} transform="translate(-.5 -.5)" />
      <path class="lcs-ant-track" d={track(walk)} />
      <path class="lcs-ant-food" d={dots(food.filter((cell) => !isEaten(cell)))} />
      <path class="lcs-ant-eaten" d={dots(food.filter(isEaten))} />
      <g
        class="lcs-ant"
        transform={`translate(${column} ${row}) rotate(${90 * turns}) scale(${scale})`}
      >
        <path d="M-.3 -.4L.2 .4M-.3 .4L.2 -.4M-.04 -.44V.44M.3 0L.6 -.22M.3 0L.6 .22" />
        <ellipse cx={-0.34} rx={0.25} ry={0.18} />
        <circle r={0.12} />
        <circle cx={0.27} r={0.15} />
      </g>
      {children}
    </svg>
  );
}
