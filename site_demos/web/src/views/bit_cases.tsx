import type { Props } from "#python/widgets/bit_cases";
import { type Cell, Cuts } from "../components/Cuts";
import { FormulaInput } from "../components/FormulaInput";
import { Panel, PanelGrid } from "../components/Panel";
import { TreeFigure } from "../components/TreeFigure";

const cellsOf = (bits: string): Cell[] =>
  [...bits].map((bit) => ({ text: bit, colour: bit === "1" ? "one" : "zero" }));

export default function BitCases({ frame, texts, set }: Props) {
  const { tree, values, wanted } = frame;
  const answers = [...(values[0] ?? "")].map(
    (bit, at): Cell =>
      bit === wanted[at]
        ? { text: bit, colour: "right" }
        : { text: bit, colour: "wrong", filled: true },
  );
  return (
    <>
      <FormulaInput
        text={texts.formula}
        onInput={(text) => set("formula", text)}
        hint="of a0, d0 and d1, with and, or, not, and … if … else …"
      />
      <PanelGrid>
        <Panel title="One integer at each node" wide={tree.names.length > 10}>
          <TreeFigure tree={tree} label="The formula" notes={values} />
        </Panel>
        <Panel title={`${frame.right} of ${wanted.length} right`} note="a column is a case">
          <Cuts
            cuts={[]}
            rows={[
              ...Object.entries(frame.inputs).map(([label, bits]) => ({
                label,
                cells: cellsOf(bits),
              })),
              { label: "Wanted", cells: cellsOf(wanted), apart: true },
              { label: "Formula", cells: answers },
            ]}
          />
        </Panel>
      </PanelGrid>
    </>
  );
}
