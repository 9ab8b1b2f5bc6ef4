import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardRecord } from "#python/gp/ant_walks";
import { AntBoard, type Cell } from "./AntBoard";
import { arrow } from "./keys";

interface TrailEditorProps {
  board: BoardRecord;
  /** Takes the pellets at the end of a stroke. The board must show them at once. */
  onDraw(food: Cell[]): void;
}

/** A board on which pointer, touch and keys lay and lift pellets. */
export function TrailEditor({ board, onDraw }: TrailEditorProps) {
  const [cursor, setCursor] = useState<Cell>([0, 1]);
  const [, redraw] = useState({});
  // Refs, since several events may come between two drawings.
  const draft = useRef<Cell[] | null>(null);
  const stroke = useRef<{ laying: boolean; last: Cell } | null>(null);
  const food = () => draft.current ?? board.food;
  const same = (one: Cell) => (other: Cell) => one[0] === other[0] && one[1] === other[1];
  const inside = (row: number, column: number): Cell => [
    Math.max(0, Math.min(board.height - 1, Math.floor(row))),
    Math.max(0, Math.min(board.width - 1, Math.floor(column))),
  ];

  function put(cell: Cell, laying: boolean) {
    const others = food().filter((other) => !same(cell)(other));
    draft.current = laying && !same(cell)([0, 0]) ? [...others, cell] : others;
    redraw({});
  }

  function hand() {
    const handed = food();
    draft.current = null;
    onDraw(handed);
    redraw({});
  }

  function under(event: TargetedPointerEvent<HTMLElement>): Cell {
    const { top, left, width, height } = event.currentTarget.getBoundingClientRect();
    return inside(
      ((event.clientY - top) / height) * board.height,
      ((event.clientX - left) / width) * board.width,
    );
  }

  function begin(event: TargetedPointerEvent<HTMLElement>) {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const cell = under(event);
    stroke.current = { laying: !food().some(same(cell)), last: cell };
    put(cell, stroke.current.laying);
  }

  function drag(event: TargetedPointerEvent<HTMLElement>) {
    const [held, cell] = [stroke.current, under(event)];
    // A quick pointer skips cells, so the stroke walks to it.
    while (held && !same(cell)(held.last)) {
      const [row, column] = held.last;
      const [down, across] = [cell[0] - row, cell[1] - column];
      held.last =
        Math.abs(down) > Math.abs(across)
          ? [row + Math.sign(down), column]
          : [row, column + Math.sign(across)];
      put(held.last, held.laying);
    }
  }

  function end() {
    if (!stroke.current) return;
    stroke.current = null;
    hand();
  }

  function press(event: TargetedKeyboardEvent<HTMLElement>) {
    const move = arrow(event);
    if (move) setCursor(inside(cursor[0] - move[1], cursor[1] + move[0]));
    else if (event.key === " " || event.key === "Enter") {
      put(cursor, !food().some(same(cursor)));
      hand();
    } else return;
    event.preventDefault();
  }

  return (
    <div
      class="lcs-trail-editor"
      role="application"
      aria-label="Your trail. Arrow keys move, and Space lays or lifts a pellet."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own.
      tabIndex={0}
      onPointerDown={begin}
      onPointerMove={drag}
      onPointerUp={end}
      onPointerCancel={end}
      onKeyDown={press}
    >
      <AntBoard board={draft.current ? { ...board, food: draft.current, walk: [] } : board}>
        <rect
          class="lcs-trail-cursor"
          x={cursor[1] - 0.5}
          y={cursor[0] - 0.5}
          width={1}
          height={1}
        />
      </AntBoard>
      <span aria-live="polite">
        Row {cursor[0] + 1}, column {cursor[1] + 1}:{" "}
        {food().some(same(cursor)) ? "pellet" : "empty"}
      </span>
    </div>
  );
}
