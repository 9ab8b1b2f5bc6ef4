import type { ComponentChildren } from "preact";
import type { Entrant, Standings } from "#python/hybrids/race_demo";
import { type Colour, paint } from "./colours";
import { capitalise, formatNumber } from "./format";
import { LineChart, type LineChartProps, type Series } from "./LineChart";

interface RaceProps<Picture> {
  frame: Standings & { pictures: Picture[] };
  /** What a cost counts, such as "bins". */
  measure: string;
  /** Charts the share by which a cost exceeds the race's best, where the bound is far too low. */
  relative?: boolean;
  /** Draws one entrant's best solution. Its height must not change during a run. */
  children(picture: Picture, entrant: Entrant, colour: Colour): ComponentChildren;
}

const COLOURS: Record<string, Colour> = {
  traditional: "category-1",
  plain: "category-2",
  hybrid: "category-3",
};
const colourOf = (method: string): Colour => COLOURS[method] ?? "category-4";
const EARLIEST = 0.001;

function remark({ steps, history, optimal, stopped }: Entrant, timed: boolean): string {
  if (!steps) return optimal ? "optimal as it stands" : "not started";
  const time = history.time.at(-1) ?? 0;
  const when = time < 0.01 ? "within 0.01 s" : `after ${time.toFixed(2)} s`;
  const ending = optimal ? "proven optimal" : stopped && "finished";
  return [timed && when, ending].filter(Boolean).join(", ") || "so far";
}

interface Axis extends Pick<LineChartProps, "yTitle" | "yTicks" | "formatY"> {
  yRange: [number, number];
  heightOf(cost: number): number;
}

/** From the bound to twice the straggler's gap, so that a poor start does not flatten the rest. */
function countAxis(costs: number[], bound: number, measure: string): Axis {
  const quarter = 2 ** Math.ceil(Math.log2(Math.max(1, (Math.max(...costs) - bound) / 2)));
  return {
    yTitle: capitalise(measure),
    yRange: [bound, bound + 4 * quarter],
    yTicks: [0, 1, 2, 3, 4].map((place) => bound + place * quarter),
    heightOf: (cost) => cost,
  };
}

/** Percentages above the best, with the same height for each tenfold gap. */
function shareAxis(costs: number[]): Axis {
  const best = Math.min(...costs);
  const heightOf = (cost: number) =>
    Math.log10(Math.max(0.1, (100 * (cost - best)) / (Math.abs(best) || 1)));
  const top = Math.max(3, Math.ceil(heightOf(Math.max(...costs))));
  return {
    yTitle: "Above the race's best",
    yRange: [-1, top],
    yTicks: [-1, 0, 1, 2, 3],
    formatY: (height) => `${height > -1 ? "" : "≤"}${formatNumber(10 ** height)}%`,
    heightOf,
  };
}

/** The entrants side by side, over a chart of their costs. */
export function Race<Picture>({ frame, measure, relative, children }: RaceProps<Picture>) {
  const { entrants, timed } = frame;
  const costs = entrants.map(({ cost }) => cost);
  const { heightOf, ...axis } = relative
    ? shareAxis(costs)
    : countAxis(costs, frame.bound, measure);
  const [earliest, top] = [timed ? EARLIEST : 0, axis.yRange[1]];

  const series = entrants.map(({ method, name, history, now }): Series => {
    // A staircase, which comes in from the top edge.
    const corners = history.cost.flatMap((cost, index) => {
      const [y, before] = [heightOf(cost), heightOf(history.cost[index - 1] ?? cost)];
      const x = history.time[index] ?? 0;
      return y > top
        ? []
        : [
            { x, y: Math.min(before, top) },
            { x, y },
          ];
    });
    corners.push(...corners.slice(-1).map(({ y }) => ({ x: now, y })));
    return {
      label: name,
      colour: colourOf(method),
      dashed: method === "plain",
      x: corners.map(({ x }) => Math.min(Math.max(x, earliest), frame.limit)),
      y: corners.map(({ y }) => y),
    };
  });

  return (
    <div class="lcs-race">
      <div class="lcs-race-lanes">
        {entrants.map((entrant, lane) => (
          <div key={entrant.method} class="lcs-race-lane" data-method={entrant.method}>
            <div class="lcs-race-head" style={{ borderColor: paint(colourOf(entrant.method)) }}>
              <strong class={`lcs-${colourOf(entrant.method)}`}>{entrant.name}</strong>
              <span>
                <b>{formatNumber(entrant.cost)}</b>{" "}
                {entrant.cost === 1 ? measure.replace(/s\b/, "") : measure}
              </span>
              <span class="lcs-note">{remark(entrant, timed)}</span>
            </div>
            {children(frame.pictures[lane] as Picture, entrant, colourOf(entrant.method))}
          </div>
        ))}
      </div>
      <LineChart
        label="The cost of each method's best solution as the race goes on"
        series={series}
        xTitle={timed ? "Seconds used by each method" : "Opening laps"}
        xRange={[earliest, frame.limit]}
        logX={timed}
        {...axis}
        height={6}
      />
    </div>
  );
}
