import { useRef, useState } from "preact/hooks";
import type { Outcome } from "../view";
import { Button } from "./Button";
import { useComplaint } from "./Complaint";
import { capitalise, formatCount } from "./format";
import { arrow } from "./keys";
import { Cities, MARGIN, type Point, SIDE, viewBox } from "./TourMap";

interface CityEditorProps {
  points: Point[];
  most: number;
  onDraw(points: Point[]): Promise<Outcome<unknown>>;
}

const STRIDE = 25;
const inside = (value: number) => Math.round(Math.min(SIDE, Math.max(0, value)));

/** A map on which a click, a tap or Enter adds a city, or removes the one that is there. */
export function CityEditor({ points, most, onDraw }: CityEditorProps) {
  // Shown until Python has caught up, so that quick clicks build on one another.
  const [draft, setDraft] = useState<Point[] | null>(null);
  const [cursor, setCursor] = useState<Point>([SIDE / 2, SIDE / 2]);
  const [complaint, complain] = useComplaint();
  const edits = useRef(0);
  const cities = draft ?? points;

  async function draw(next: Point[]) {
    const edit = ++edits.current;
    complain("");
    setDraft(next);
    const { error } = await onDraw(next);
    if (edit !== edits.current) return;
    setDraft(null);
    complain(error ?? "");
  }

  function toggle(at: Point, reach: number) {
    const gaps = cities.map(([east, north]) => Math.hypot(east - at[0], north - at[1]));
    const nearest = gaps.indexOf(Math.min(...gaps));
    setCursor(at);
    if ((gaps[nearest] ?? Infinity) <= reach) draw(cities.filter((_, city) => city !== nearest));
    else if (cities.length < most) draw([...cities, at]);
    else complain(`a drawn map may have ${most} cities`);
  }

  return (
    <div class="lcs-city-editor">
      <svg
        class="lcs-tour-map"
        viewBox={viewBox(SIDE)}
        role="application"
        tabindex={0}
        aria-label={`A map of ${formatCount(cities.length, "city", "cities")}. Arrow keys move; Enter adds or removes one.`}
        onClick={({ clientX, clientY, currentTarget }) => {
          const box = currentTarget.getBoundingClientRect();
          const scale = (SIDE + 2 * MARGIN) / box.width;
          const east = inside((clientX - box.left) * scale - MARGIN);
          toggle([east, inside((box.bottom - clientY) * scale - MARGIN)], 9 * scale);
        }}
        onKeyDown={(event) => {
          const [east, north] = arrow(event) ?? [];
          const stride = event.shiftKey ? 4 * STRIDE : STRIDE;
          if (east !== undefined && north !== undefined) {
            setCursor([inside(cursor[0] + east * stride), inside(cursor[1] + north * stride)]);
          } else if (event.key === "Enter" || event.key === " ") toggle(cursor, 0.75 * STRIDE);
          else return;
          event.preventDefault();
        }}
      >
        <Cities points={cities} width={cities.length > 150 ? 4 : 7} />
        <circle class="lcs-city-cursor" cx={cursor[0]} cy={-cursor[1]} r={STRIDE} />
      </svg>
      <div>
        <p class="lcs-note">
          Click or tap to add a city, or on one to remove it. Or use the arrow keys and Enter.
        </p>
        <Button off={!cities.length} onPress={() => draw([])}>
          Clear the map
        </Button>
        <p class="lcs-note" aria-live="polite">
          {capitalise(complaint) || `${cities.length} of at most ${most} cities`}
          <span class="lcs-city-place">{`; the cursor is at ${cursor.join(", ")}`}</span>
        </p>
      </div>
    </div>
  );
}
