import type { Frame, Props, Values } from "#python/widgets/schema_watch";
import { type Colour, category } from "../components/colours";
import { formatPercent } from "../components/format";
import { LineChart, type Series } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { PopulationGrid } from "../components/PopulationGrid";
import { type Stat, Stats } from "../components/Stats";

const TITLES = {
  schema: "The schema",
  blocks: "Complete blocks",
  contest: "The first block",
  loci: "Ones, a line for each position",
};

function lines({ counts, forecast }: Frame, { watch, block, size }: Values): Series[] {
  const shares = (column: number[]) => column.map((count) => count / size);
  const look = (column: number[], index: number): [string, Colour] => {
    if (watch === "schema") return ["measured", "category-1"];
    if (watch === "contest")
      return index ? ["0".repeat(block), "zero"] : ["1".repeat(block), "one"];
    if (watch === "blocks") return [`${index + 1}`, category(index % 4)];
    return [`position ${index + 1}`, column.at(-1) ? "mean" : "wrong"];
  };
  const series = counts.map((column, index): Series => {
    const [label, colour] = look(column, index);
    return { label, colour, y: shares(column) };
  });
  if (!forecast.length) return series;
  return [
    ...series,
    { label: "forecast", colour: "category-5", dashed: true, y: shares(forecast) },
  ];
}

export default function SchemaWatch({ frame, values }: Props) {
  const { watch, problem } = values;
  const latest = frame.counts.map((column) => column.at(-1) ?? 0);
  const stats: Stat[] = [
    { label: "Best fitness", value: frame.best, note: `of ${frame.highest}`, colour: "best" },
  ];
  if (watch === "schema") {
    stats.push(
      { label: "Members", value: latest[0] ?? 0, note: `of ${values.size}`, colour: "category-1" },
      { label: "Fitness ratio", value: frame.ratio?.toFixed(2) ?? null, note: "members to all" },
    );
  } else {
    stats.push({ label: "Positions with no 1 left", value: frame.lost, colour: "wrong" });
  }
  if (watch === "loci") {
    const taken = latest.filter((count) => count === values.size).length;
    stats.push({ label: "Positions with no 0 left", value: taken });
  }
  const inBlocks = problem === "royal_road" || problem === "traps";
  return (
    <div class="schema_watch" data-watch={watch}>
      <Stats stats={stats} />
      <PanelGrid>
        <Panel title={TITLES[watch]}>
          <LineChart
            label="The share of the population in each schema"
            series={lines(frame, values)}
            xTitle="Generation"
            yTitle="Share of the population"
            xRange={[0, values.generations]}
            yRange={[0, 1]}
            yTicks={[0, 0.5, 1]}
            formatY={formatPercent}
            height={10}
          />
        </Panel>
        <Panel title="The population">
          <PopulationGrid grid={frame.grid} block={inBlocks ? values.block : 0} />
        </Panel>
      </PanelGrid>
    </div>
  );
}
