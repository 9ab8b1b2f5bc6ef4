import type { Props } from "#python/widgets/formula_tree";
import { FormulaInput } from "../components/FormulaInput";
import { formatCompact } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { TreeFigure } from "../components/TreeFigure";

export default function FormulaTree({ frame, values, texts, set }: Props) {
  const { tree } = frame;
  // A constant is its own value.
  const notes = frame.values.map((value, place) => (value === tree.names[place] ? "" : value));
  return (
    <>
      <FormulaInput
        text={texts.formula}
        onInput={(text) => set("formula", text)}
        hint={`of x, numbers and ${frame.functions.join(" ")}`}
      />
      <PanelGrid>
        <Panel
          title={`At x = ${values.x} it gives ${frame.values[0]}`}
          note={`size ${tree.names.length}, depth ${tree.depth}`}
          wide={tree.names.length > 20}
        >
          <TreeFigure tree={tree} label="The formula" notes={notes} />
        </Panel>
        <LineChart
          label="The formula's value for each x"
          x={frame.x}
          series={[{ label: "the formula", colour: "category-1", y: frame.y }]}
          xTitle="x"
          yTitle="Value"
          formatY={formatCompact}
          height={7}
        />
      </PanelGrid>
    </>
  );
}
