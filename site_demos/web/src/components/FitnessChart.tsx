import type { FitnessColumns as FitnessHistory } from "#python/ga/search_demo";
import { LineChart } from "./LineChart";

export type { FitnessHistory };

interface FitnessChartProps {
  history: FitnessHistory;
  /** The highest possible fitness, where it is known. */
  maximum?: number;
  yTitle?: string;
  height?: number;
}

/** The best, mean and worst fitness of each generation. */
export function FitnessChart({ history, maximum, yTitle, height = 9 }: FitnessChartProps) {
  const scale = maximum && {
    yRange: [0, maximum] as [number, number],
    yTicks: [0, 1, 2, 3, 4].map((quarters) => (quarters * maximum) / 4),
  };
  return (
    <LineChart
      label="Fitness in each generation"
      x={history.step}
      series={[
        { label: "best", colour: "best", y: history.best },
        { label: "mean", colour: "mean", y: history.mean },
        { label: "worst", colour: "worst", y: history.worst, dashed: true },
      ]}
      bands={[{ colour: "mean", low: history.worst, high: history.best }]}
      xTitle="Generation"
      yTitle={yTitle ?? "Fitness"}
      xRange={[0, 10]}
      height={height}
      {...scale}
    />
  );
}
