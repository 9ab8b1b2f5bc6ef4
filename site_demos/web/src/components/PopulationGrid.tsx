import type { Grid } from "#python/ga/population_grid";
import { runs } from "./cells";
import { formatCount, formatNumber } from "./format";
import { Legend } from "./Legend";

interface PopulationGridProps {
  grid: Grid;
  /** Rules off the columns in blocks of this many bits. */
  block?: number;
  /** Replaces "fittest at the top", for rows in another order. */
  caption?: string;
  /** In rem. */
  height?: number;
}

// Ones are pale and zeros dark in both schemes, so that hue is not the only cue.
const ZERO = "color-mix(in srgb, var(--lcs-zero) 45%, #16305c)";
const ONE = "color-mix(in srgb, var(--lcs-one) 25%, #ffcf7d)";

/** A row for each individual and a column for each locus. */
export function PopulationGrid({ grid, block, caption, height = 10 }: PopulationGridProps) {
  const { rows, size } = grid;
  const length = rows[0]?.length ?? 0;
  const borders = Array.from(
    { length: block ? Math.ceil(length / block) - 1 : 0 },
    (_, index) => `M${(index + 1) * (block ?? 0)} 0V${rows.length}`,
  );
  const count = rows.length < size ? `${rows.length} of ${formatNumber(size)}` : size;
  return (
    <div
      class="lcs-chart lcs-population"
      role="img"
      aria-label={`${count} strings of ${formatCount(length, "bit")}. The first is ${rows[0]}.`}
    >
      <div class="lcs-chart-head">
        <span>{caption ?? `${count} individuals, fittest at the top`}</span>
        <Legend
          entries={[
            { label: "0", paint: ZERO, shape: "box" },
            { label: "1", paint: ONE, shape: "box" },
          ]}
        />
      </div>
      <svg
        viewBox={`0 0 ${length} ${rows.length}`}
        preserveAspectRatio="none"
        style={{ display: "block", width: "100%", height: `${height}rem`, background: ZERO }}
        aria-hidden="true"
      >
        <path
          class="lcs-population-ones"
          d={runs(rows, "1")}
          fill={ONE}
          shape-rendering="crispEdges"
        />
        <path
          d={borders.join("")}
          stroke="var(--lcs-card)"
          stroke-width={2}
          vector-effect="non-scaling-stroke"
        />
      </svg>
    </div>
  );
}
