import { formatNumber } from "../components/format";
import type { PartProps } from "./parts";

/** Goes back through a run, and forward again as far as it has come. */
export function Timeline({ model, controller }: PartProps) {
  const { manifest, snapshot, furthest, seeking, stops } = model;
  if (!manifest.run) return null;
  const steps = seeking ?? snapshot.steps;
  const last = stops ? stops.length - 1 : Math.max(furthest.steps, steps);
  const place = stops ? stops.findLastIndex((stop) => stop <= steps) : steps;
  const words = (steps === snapshot.steps && snapshot.status) || "";
  return (
    <input
      type="range"
      class="lcs-timeline"
      aria-label="Timeline"
      aria-valuetext={words || `${manifest.run.unit} ${formatNumber(steps)}`}
      autocomplete="off"
      disabled={last < 1 || model.linked}
      max={last}
      value={place}
      style={{ "--lcs-played": last > 0 ? (place / last).toFixed(3) : 0 }}
      // A run that went on would move the scale under the reader's finger.
      onPointerDown={() => controller.pause()}
      onInput={({ currentTarget: { valueAsNumber } }) =>
        controller.seek(stops?.[valueAsNumber] ?? valueAsNumber)
      }
    />
  );
}
