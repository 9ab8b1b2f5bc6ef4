import type { Attempt, Props } from "#python/widgets/fitted_constant";
import { paint } from "../components/colours";
import { formatFixed } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Dots, Plot, pairs, planeOf, Trace } from "../components/Plot";

const plane = planeOf([0, 10], [0, 10]);

export default function FittedConstant({ frame }: Props) {
  const { born, tuned } = frame;
  const valleys = planeOf(frame.span, [0, 2.5]);
  const [low, high] = frame.span;
  const least = Math.min(...frame.errors);
  const deepest = low + ((high - low) * frame.errors.indexOf(least)) / (frame.errors.length - 1);
  const words = ({ number, error }: Attempt) =>
    `c = ${formatFixed(number, 2)}, error ${error.toFixed(2)}`;
  return (
    <PanelGrid>
      <Panel title="The curve" note={<code>sin(c * x)</code>}>
        <Plot
          plane={plane}
          label={`${frame.points.x.length} points on a wave, and the scaled curve as born (${words(born)}) and tuned (${words(tuned)}).`}
          height={9}
          legend={[
            { label: "As born", paint: paint("category-2"), shape: "dashed" },
            { label: "Tuned", paint: paint("best"), shape: "line" },
          ]}
        >
          <Dots points={pairs(frame.points)} />
          <Trace y={born.curve} colour="category-2" dashed />
          <Trace y={tuned.curve} colour="best" />
        </Plot>
      </Panel>
      <Panel title="The error for every c">
        <Plot
          plane={valleys}
          label={`The error for c from ${low} to ${high} has one deep valley, near c = ${deepest.toFixed(1)}, and shallow ones on both sides.`}
          xTitle="c"
          yTitle="Error"
          height={9}
        >
          <Trace y={frame.errors} colour="mean" />
          <Dots points={[[born.number, born.error]]} colour="category-2" width={10} />
          <Dots points={[[tuned.number, tuned.error]]} colour="best" width={10} />
        </Plot>
      </Panel>
      <div class="lcs-wide" role="status">
        <span class="lcs-category-2">As born: {words(born)}.</span>{" "}
        <span class="lcs-best">Tuned: {words(tuned)}.</span>
      </div>
    </PanelGrid>
  );
}
