import { useState } from "preact/hooks";
import { SIZE } from "./Axes";
import { arrow } from "./keys";
import { type Plane, type Point, placed } from "./Plot";

// In the plane's units: how near a tap removes a point, and how far apart a stroke leaves them.
const REACH = 0.2;
const GAP = 0.4;

interface SketchpadProps {
  plane: Plane;
  /** The points of the stroke that is being drawn, which the parent shows. */
  stroke: Point[];
  onStroke(stroke: Point[]): void;
  onChange(edit: (points: Point[]) => Point[]): void;
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The overlay of a `Plot` on which points are added and removed, by pointer or by keys. */
export function Sketchpad({ plane, stroke, onStroke, onChange }: SketchpadProps) {
  const [cursor, setCursor] = useState<Point>([5, 5]);
  const [x, y] = [plane.x.copy().clamp(true), plane.y.copy().clamp(true)];
  const snapped = (across: number, down: number): Point => [
    Math.round(10 * x.invert(across)) / 10,
    Math.round(10 * y.invert(down)) / 10,
  ];

  function pointed(event: PointerEvent): Point {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return snapped(
      (SIZE * (event.clientX - box.left)) / box.width,
      (SIZE * (event.clientY - box.top)) / box.height,
    );
  }

  function toggle(point: Point) {
    onChange((points) => {
      const others = points.filter((other) => distance(point, other) > REACH);
      return others.length < points.length ? others : [...points, point];
    });
  }

  return (
    <button
      type="button"
      class="lcs-sketchpad"
      aria-label={`Add or remove a point at ${cursor.join(", ")}. The arrow keys move.`}
      onPointerDown={(event) => {
        if (event.button) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        onStroke([pointed(event)]);
      }}
      onPointerMove={(event) => {
        const last = stroke.at(-1);
        if (last && distance(last, pointed(event)) >= GAP) onStroke([...stroke, pointed(event)]);
      }}
      onPointerUp={() => {
        if (stroke.length > 1) onChange((points) => [...points, ...stroke]);
        else if (stroke[0]) toggle(stroke[0]);
        onStroke([]);
      }}
      onPointerCancel={() => onStroke([])}
      // A click that no pointer made comes from Enter or the space bar.
      onClick={(event) => event.detail || toggle(cursor)}
      onKeyDown={(event) => {
        const move = arrow(event);
        if (move) setCursor(snapped(x(cursor[0] + move[0] / 2), y(cursor[1] + move[1] / 2)));
      }}
    >
      <i style={placed(plane, cursor)} />
    </button>
  );
}
