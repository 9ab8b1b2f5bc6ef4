import type { Props } from "#python/widgets/own_parent";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { PopulationGrid } from "../components/PopulationGrid";

export default function OwnParent({ frame: { generations, populations } }: Props) {
  const start = populations[0]?.best[0] ?? 0;
  return (
    <PanelGrid>
      {populations.map(({ name, grid, spread, best }) => (
        <Panel key={name} title={name} note={`best ${best.at(-1)}`}>
          <PopulationGrid
            grid={grid}
            height={5}
            caption={`Mean distance: ${spread.toFixed(1)} bits`}
          />
        </Panel>
      ))}
      <div class="lcs-wide">
        <LineChart
          label="The best fitness in each population"
          xRange={[0, generations]}
          series={populations.map(({ name, best }, place) => ({
            label: name,
            colour: place ? "category-4" : "category-3",
            y: best,
            dashed: !place,
          }))}
          xTitle="Generation"
          yTitle="Best fitness"
          yRange={[start, start + 10]}
          height={6}
        />
      </div>
    </PanelGrid>
  );
}
