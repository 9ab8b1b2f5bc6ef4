import type { Progress as Learning } from "#python/tables/learning";
import { formatCount, formatNumber, formatPercent } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";

export function Progress({ learning, rules }: { learning: Learning; rules: number | null }) {
  const { trials, learnt, heldOut, baseline, populations, lists } = learning;
  const axis = { xTitle: "Trials", xRange: [0, trials] as [number, number], height: 5 };
  return (
    <Panel
      title="Watch it learn"
      note={`round 1 learns from ${formatCount(learnt, "row")} and tests on ${formatNumber(heldOut)}; round 2 learns from all`}
    >
      <PanelGrid>
        <LineChart
          {...axis}
          label="The short list's accuracy on held-out rows"
          x={lists.x}
          series={[{ label: "short list", colour: "right", y: lists.accuracy }]}
          references={baseline === null ? [] : [{ y: baseline, label: "majority baseline" }]}
          yTitle="Held-out accuracy"
          yRange={[0, 1]}
          yTicks={[0, 0.5, 1]}
          formatY={formatPercent}
        />
        <LineChart
          {...axis}
          label="Distinct rules in the population, and in the short list"
          series={[
            { label: "round 1", colour: "mean", y: [], ...populations[0] },
            { label: "round 2", colour: "mean", dashed: true, y: [], ...populations[1] },
            { label: "short list", colour: "best", x: lists.x, y: lists.rules },
          ]}
          yTitle="Rules evolving"
          yRange={[0, 20]}
        />
      </PanelGrid>
      <Stats
        stats={[
          {
            label: "Held-out accuracy",
            value: formatPercent(lists.accuracy.at(-1) ?? null),
            colour: "right",
          },
          { label: "Majority baseline", value: formatPercent(baseline) },
          { label: "Rules evolving", value: populations.at(-1)?.y.at(-1) ?? null, colour: "mean" },
          { label: "Rules in the list", value: rules, colour: "best" },
        ]}
      />
    </Panel>
  );
}
