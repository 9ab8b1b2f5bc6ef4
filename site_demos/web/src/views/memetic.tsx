import { category } from "../components/colours";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { RunDots } from "../components/RunDots";
import type { ViewProps } from "../view";

interface Frame {
  marks: number[];
  entrants: { name: string; curve: number[]; ends: number[] }[];
}

export default function Memetic({ frame }: ViewProps<Frame>) {
  const entrants = frame.entrants.map((entrant, place) => ({
    ...entrant,
    colour: category(place),
  }));
  const ends = entrants.flatMap((entrant) => entrant.ends);
  const range: [number, number] = ends.length
    ? [Math.min(...ends) - 3, Math.max(...ends) + 3]
    : [400, 450];
  return (
    <PanelGrid>
      <Panel title="Best so far" note="mean of the runs">
        <LineChart
          label="The best fitness so far of each search"
          x={frame.marks}
          series={entrants.map(({ name, colour, curve }) => ({ label: name, colour, y: curve }))}
          xTitle="Evaluations"
          yTitle="Fitness"
          xRange={[0, 1]}
          yRange={range}
        />
      </Panel>
      <Panel title="Where each run ended">
        <RunDots label="The best fitness of each run" rows={entrants} range={range} />
      </Panel>
    </PanelGrid>
  );
}
