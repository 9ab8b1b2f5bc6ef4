import type { Props } from "#python/widgets/memetic";
import { category } from "../components/colours";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { RunDots } from "../components/RunDots";

export default function Memetic({ frame }: Props) {
  const ends = Object.values(frame.ends).flat();
  const range: [number, number] = ends.length
    ? [Math.min(...ends) - 3, Math.max(...ends) + 3]
    : [400, 450];
  return (
    <PanelGrid>
      <Panel title="Best so far" note="mean of the runs">
        <LineChart
          label="The best fitness so far of each search"
          x={frame.marks}
          series={Object.entries(frame.curves).map(([label, y], at) => ({
            label,
            colour: category(at),
            y,
          }))}
          xTitle="Evaluations"
          yTitle="Fitness"
          xRange={[0, 1]}
          yRange={range}
        />
      </Panel>
      <Panel title="Where each run ended">
        <RunDots label="The best fitness of each run" runs={frame.ends} range={range} />
      </Panel>
    </PanelGrid>
  );
}
