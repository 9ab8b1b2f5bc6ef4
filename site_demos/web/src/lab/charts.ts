import type { Comparison } from "#python/lab/figure";
import { formatPercent } from "../components/format";
import type { LineChartProps } from "../components/LineChart";

type Axis = "inputs" | "seconds";

const AXES: Record<Axis, { title: string; empty: [number, number] }> = {
  inputs: { title: "Inputs seen", empty: [100, 100_000] },
  seconds: { title: "Seconds of learning", empty: [0.01, 10] },
};

/** The learning curves of a comparison: against inputs seen, then against time. */
export function chartsOf({ title, lines }: Comparison): LineChartProps[] {
  return (["inputs", "seconds"] as const).map((axis) => ({
    label: title,
    x: lines.some((line) => line[axis].x.length) ? [] : AXES[axis].empty,
    series: lines.map(({ label, colour, [axis]: { x, mean } }) => ({ label, colour, x, y: mean })),
    bands: lines.map(({ colour, [axis]: { x, low, high } }) => ({ colour, x, low, high })),
    xTitle: `${AXES[axis].title} (log scale)`,
    yTitle: "Accuracy",
    logX: true,
    yRange: [0, 1],
    yTicks: [0, 0.25, 0.5, 0.75, 1],
    formatY: formatPercent,
    height: 11,
  }));
}
