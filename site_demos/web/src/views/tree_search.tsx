import type { Props } from "#python/widgets/tree_search";
import { formatCount, formatNumber } from "../components/format";
import { LineChart } from "../components/LineChart";
import { PanelGrid } from "../components/Panel";
import { TreePanel } from "../components/TreePanel";

export default function TreeSearch({ frame }: Props) {
  const { tree, fitness, history, cases, curves } = frame;
  const score = curves ? `error ${formatNumber(fitness)}` : `${fitness} of ${cases} right`;
  return (
    <PanelGrid>
      {curves && (
        <LineChart
          label="The best formula and the wanted values"
          series={[
            { label: "wanted", colour: "category-5", dashed: true, ...curves[0] },
            { label: "best", colour: "best", ...curves[1] },
          ]}
          xTitle="x"
          yTitle="Value"
          height={6}
        />
      )}
      <div class={cases ? "lcs-wide" : undefined}>
        <LineChart
          label="The best program of each generation"
          x={history.step}
          series={[{ label: "best", colour: "best", y: history.best }]}
          xTitle="Generation"
          yTitle={cases ? "Right answers" : "Error"}
          xRange={[0, 10]}
          yRange={cases ? [cases / 2, cases] : [0, 1]}
          height={6}
        />
      </div>
      <TreePanel
        tree={tree}
        label="Best so far"
        note={`${score}, ${formatCount(tree.names.length, "node")}`}
        wide
        steady
      />
    </PanelGrid>
  );
}
