import type { Props } from "#python/widgets/bloat_race";
import type { Colour } from "../components/colours";
import { capitalise, formatCount, formatNumber, formatPercent } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";
import { TreeFigure } from "../components/TreeFigure";

const colourOf = (run: number): Colour => (run ? "category-1" : "category-3");

export default function BloatRace({ frame: { cases, runs }, values }: Props) {
  const chart = (column: "best" | "size", title: string, yRange: [number, number]) => (
    <LineChart
      label={`${title} in each generation`}
      x={runs[0]?.history.step ?? []}
      series={runs.map(({ label, history }, run) => ({
        label,
        colour: colourOf(run),
        y: history[column],
        dashed: run > 0,
      }))}
      xTitle="Generation"
      yTitle={title}
      xRange={[0, values.generations]}
      yRange={yRange}
      height={7}
    />
  );
  return (
    <PanelGrid paired>
      <div class="lcs-wide">
        <Stats
          stats={runs.map(({ label, history }, run) => ({
            label: `Mean size, ${label}`,
            value: Math.round(10 * (history.size.at(-1) ?? 0)) / 10,
            colour: colourOf(run),
          }))}
        />
      </div>
      {chart("size", "Mean size", [0, 100])}
      {chart("best", "Best fitness", [cases / 2, cases])}
      {runs.map(({ label, history, tree, idle }, run) => (
        <Panel key={label} title={`${capitalise(label)}: the fittest tree`} wide={runs.length < 2}>
          <TreeFigure
            tree={tree}
            label={capitalise(label)}
            mostNamed={0}
            marks={[
              { place: 0, subtree: true, colour: colourOf(run) },
              ...idle.map((place) => ({ place, colour: "wildcard" as const, muted: true })),
            ]}
          />
          <div class="lcs-tree-text">
            {formatNumber(history.best.at(-1) ?? 0)} right, {formatCount(tree.names.length, "node")}
            , {formatPercent(Math.round((100 * idle.length) / tree.names.length) / 100)} idle
          </div>
        </Panel>
      ))}
    </PanelGrid>
  );
}
