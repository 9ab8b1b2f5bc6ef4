import type { Props } from "#python/widgets/overfitting";
import { SIZE } from "../components/Axes";
import { paint } from "../components/colours";
import { FormulaBox, Front } from "../components/Front";
import { formatCompact, formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Dots, Plot, pairs, planeOf, Trace } from "../components/Plot";
import { Stats } from "../components/Stats";

const plane = planeOf([0, 10], [0, 10]);

export default function Overfitting({ frame, values, set }: Props) {
  const shown = frame.front[frame.place];
  const edge = plane.x(frame.seen[1]);
  if (!shown) return null;
  return (
    <PanelGrid>
      <Panel title="Points" note={`with the formula of ${formatCount(shown.nodes, "node")}`}>
        <Plot
          plane={plane}
          label={`${frame.points.x.length} points near a straight line, for x from ${frame.seen.join(" to ")}, and the curve of ${shown.text}.`}
          height={12.5}
          legend={[
            { label: "The true line", paint: paint("mean"), shape: "dashed" },
            { label: "Beyond the points", paint: paint("wrong"), shape: "band" },
          ]}
        >
          <rect class="lcs-band" x={edge} width={SIZE - edge} height={SIZE} fill={paint("wrong")} />
          <Trace y={frame.truth} colour="mean" dashed />
          <Dots points={pairs(frame.points)} />
          <Trace y={frame.curve} colour="best" />
        </Plot>
      </Panel>
      <Panel title="Errors">
        <Stats
          stats={[
            { label: "Its own points", value: formatCompact(shown.error), colour: "best" },
            {
              label: "New points",
              value: formatCompact(frame.fresh[frame.place] ?? null),
              colour: "category-2",
            },
            {
              label: "Beyond",
              value: formatCompact(frame.beyond[frame.place] ?? null),
              colour: "wrong",
            },
          ]}
        />
        <Front
          {...frame}
          nodes={values.nodes}
          onPick={(nodes) => set("nodes", nodes)}
          other={{ label: "New points", colour: "category-2", errors: frame.fresh }}
        />
      </Panel>
      <FormulaBox>{`y = ${shown.text}`}</FormulaBox>
    </PanelGrid>
  );
}
