import type { Props } from "#python/widgets/search_race";
import { Bar } from "../components/Bars";
import type { Colour } from "../components/colours";
import { formatNumber } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { Table } from "../components/Table";

const COLOURS = ["category-1", "category-3", "category-4"] as const;
const colourOf = (index: number): Colour => COLOURS[index] ?? "category-5";

export default function SearchRace({ frame }: Props) {
  const { entrants, highest } = frame;
  const starts = entrants.flatMap(({ curve }) => curve.slice(0, 1));
  const lowest = starts.length ? Math.min(highest - 1, ...starts) : 0;
  return (
    <PanelGrid>
      <Panel title="Best so far" note={`mean of the runs; the maximum is ${highest}`}>
        <LineChart
          label="The best fitness so far of each search"
          xRange={[0, frame.generations]}
          series={entrants.map(({ name, curve }, index) => ({
            label: name,
            colour: colourOf(index),
            y: curve,
            dashed: index >= COLOURS.length,
          }))}
          references={[{ y: highest, label: "" }]}
          xTitle="Generation"
          yTitle="Fitness"
          yRange={[Math.floor(lowest), highest]}
        />
      </Panel>
      <Panel title="Runs that found the maximum">
        <div class="search_race">
          <Table
            label="Runs that found the maximum"
            words={["Search", "Runs"]}
            numbers={["Median generation"]}
            rows={entrants.map(({ name, runs, solved, solved_at }, index) => [
              <span key="name" class={`lcs-${colourOf(index)}`}>
                {name}
              </span>,
              <>
                {solved} of {runs}
                <Bar share={solved / runs} colour={colourOf(index)} />
              </>,
              formatNumber(solved_at),
            ])}
          />
        </div>
      </Panel>
    </PanelGrid>
  );
}
