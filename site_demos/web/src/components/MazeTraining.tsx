import type { MazeRecord } from "#python/systems/maze_demo";
import type { ViewProps } from "../view";
import { formatNumber } from "./format";
import { LineChart } from "./LineChart";
import { MazeFigure } from "./MazeFigure";
import { PanelGrid } from "./Panel";
import { Stats } from "./Stats";

// On a logarithmic axis, both a lost walk's 51 moves and the last fraction of a move show.
const TICKS = [1, 2, 5, 10, 20, 50];

/** What the bridge's `MazeDemo` shows: the policy beside its learning curve. */
export function MazeTraining({ frame, values }: ViewProps<MazeRecord, { trials: number }>) {
  const { curves, optimum, moves, solved } = frame;
  return (
    <PanelGrid>
      <MazeFigure maze={frame} />
      <div>
        <Stats
          stats={[
            {
              label: "mean moves",
              value: curves.moves.at(-1) ?? null,
              note: `the optimum is ${formatNumber(optimum)}`,
              colour: "mean",
            },
            {
              label: "moves in the latest walk",
              value: moves,
              note: moves === null ? "none yet" : solved ? "found the food" : "gave up",
              colour: "best",
            },
          ]}
        />
        <LineChart
          label="Mean moves to food over the trials"
          x={curves.step}
          series={[{ label: "by the arrows", colour: "mean", y: curves.moves.map(Math.log) }]}
          references={[{ y: Math.log(optimum), label: "optimum" }]}
          xTitle="Trial"
          yTitle="Mean moves (log scale)"
          xRange={[0, values.trials]}
          yRange={[0, Math.log(51)]}
          yTicks={TICKS.map(Math.log)}
          formatY={(logarithm) => formatNumber(Math.exp(logarithm))}
        />
      </div>
    </PanelGrid>
  );
}
