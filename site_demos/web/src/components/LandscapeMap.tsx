import { contours } from "d3-contour";
import type { TerrainRecord } from "#python/ga/terrain";
import { type Colour, paint } from "./colours";
import { formatCount, formatFixed } from "./format";

/** From 0 to 1, rightwards and upwards. */
export type Place = [x: number, y: number];

interface LandscapeMapProps {
  terrain: TerrainRecord;
  /** Of the individuals, fittest first. */
  places: Place[];
  /** Marks a small map among several, which has no axes. */
  colour?: Colour;
}

const FRAME = {
  marginBottom: "0.25rem",
  outline: "1px solid var(--lcs-rule)",
  overflow: "visible",
};
const LEVELS = 9;
const drawn = new Map<string, { side: number; outlines: string[] }>();

/** Every frame brings the same heights, so their outlines are traced once. */
function relief(hexadecimal: string) {
  let found = drawn.get(hexadecimal);
  if (!found) {
    const heights = (hexadecimal.match(/../g) ?? []).map((byte) => Number.parseInt(byte, 16));
    const side = Math.sqrt(heights.length);
    const levels = Array.from({ length: LEVELS }, (_, level) => (255 * (level + 1)) / (LEVELS + 1));
    // The library puts each height in the middle of its cell, and the map puts it at the corner.
    const written = (point: number[]) =>
      point.map((position) => Math.min(side - 1, Math.max(0, position - 0.5)).toFixed(2)).join(" ");
    const outlines = contours()
      .size([side, side])
      .thresholds(levels)(heights)
      .map(({ coordinates }) =>
        coordinates
          .flat()
          .map((ring) => `M${ring.map(written).join(" ")}z`)
          .join(""),
      );
    found = { side, outlines };
    drawn.set(hexadecimal, found);
  }
  return found;
}

export function summitName(rank: number): string {
  return String.fromCharCode(65 + rank);
}

/** A contour map with a dot for each individual, and a ring around the fittest. */
export function LandscapeMap({ terrain, places, colour }: LandscapeMapProps) {
  const { side, outlines } = relief(terrain.heights);
  const scale = 100 / (side - 1);
  const at = ([x, y]: Place) => ({ cx: (100 * x).toFixed(1), cy: (100 - 100 * y).toFixed(1) });
  const radius = colour ? 2.4 : 1.1;
  const [fittest = [0, 0]] = places;
  const position = fittest.map((share) =>
    formatFixed(terrain.low + share * (terrain.high - terrain.low), 2),
  );
  return (
    <div
      role="img"
      aria-label={`A map of ${formatCount(places.length, "individual")}. The fittest is at ${position.join(", ")}.`}
    >
      <svg class="lcs-board" viewBox="0 0 100 100" style={FRAME} aria-hidden="true">
        <g
          class="lcs-contours"
          fill={paint("mean")}
          fill-opacity={0.09}
          stroke={paint("mean")}
          stroke-opacity={0.45}
          stroke-width={0.6}
          transform={`matrix(${scale} 0 0 ${-scale} 0 100)`}
        >
          {outlines.map((outline, level) => (
            <path key={level} d={outline} vector-effect="non-scaling-stroke" />
          ))}
        </g>
        <g
          class="lcs-individuals"
          stroke="var(--lcs-card)"
          stroke-width={0.35}
          fill={colour ? paint(colour) : "var(--lcs-ink)"}
        >
          {places.map((place, rank) => (
            <circle key={rank} {...at(place)} r={radius} />
          ))}
        </g>
        {!colour && <circle fill="none" stroke={paint("best")} {...at(fittest)} r={2.6} />}
        {terrain.summits.map(([x, y], rank) => (
          <text
            key={rank}
            x={100 * x + 4}
            y={100 - 100 * y - 6}
            fill="var(--lcs-ink)"
            font-size={colour ? 8 : 4.6}
            font-weight={colour ? 400 : 700}
          >
            {summitName(rank)}
          </text>
        ))}
      </svg>
      {!colour && (
        <div class="lcs-note">
          <i>x</i> across and <i>y</i> up, from {terrain.low} to {terrain.high}. More shading is
          fitter. <span class="lcs-best">The ring</span> marks the fittest.
        </div>
      )}
    </div>
  );
}
