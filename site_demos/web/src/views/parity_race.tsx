import type { Props } from "#python/widgets/parity_race";
import { LineChart } from "../components/LineChart";
import { PanelGrid } from "../components/Panel";
import { marksFor } from "../components/TreeFigure";
import { TreePanel } from "../components/TreePanel";

const NAMES: Record<string, string> = { "0110": "differ", "1001": "are equal" };

export default function ParityRace({ frame, values }: Props) {
  const { histories, main, body, table } = frame;
  const cases = 2 ** values.bits;
  const meaning = NAMES[table]
    ? `1 if a and b ${NAMES[table]}`
    : `${[...table].join(", ")} for 00, 01, 10, 11`;
  return (
    <PanelGrid>
      <div class="lcs-wide">
        <LineChart
          label="The best fitness with and without a defined function"
          series={histories.map((history, defined) => ({
            label: `${defined ? "with f1" : "without"}: ${history.best.at(-1)} of ${cases}`,
            colour: defined ? "category-1" : "category-3",
            dashed: !defined,
            x: history.step,
            y: history.best,
          }))}
          xTitle="Generation"
          yTitle="Right answers"
          xRange={[0, values.generations]}
          yRange={[cases / 2, cases]}
          height={6}
        />
      </div>
      <TreePanel
        tree={main}
        label="The best with f1: main branch"
        marks={marksFor(main, "f1")}
        mostNamed={35}
        steady
      />
      <TreePanel
        tree={body}
        label="Its f1(a, b)"
        note={`gives ${meaning}`}
        marks={[{ place: 0, subtree: true, colour: "category-1" }]}
        mostNamed={35}
        steady
      />
    </PanelGrid>
  );
}
