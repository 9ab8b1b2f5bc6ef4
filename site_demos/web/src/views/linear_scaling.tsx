import type { Judged, Props } from "#python/widgets/linear_scaling";
import { paint } from "../components/colours";
import { formatFixed } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Dots, Plot, pairs, planeOf, Trace } from "../components/Plot";
import { Stats } from "../components/Stats";

const plane = planeOf([0, 10], [-2, 10]);

export default function LinearScaling({ frame, values }: Props) {
  const points = pairs(frame.points);
  const weight = Math.abs(frame.weight).toFixed(2);
  const sign = frame.weight < -0.005 ? "-" : "+";
  const panel = (title: string, text: string, { curve, values: heights, error }: Judged) => (
    <Panel title={title} note={<code>{text}</code>}>
      <Stats stats={[{ label: "Error", value: error.toFixed(2), colour: "best" }]} />
      <Plot
        plane={plane}
        label={`The curve of ${text}, and its distance from each of ${points.length} points. The error is ${error.toFixed(2)}.`}
        height={9}
        legend={[{ label: "Misses", paint: paint("wrong"), shape: "line" }]}
      >
        <path
          stroke={paint("wrong")}
          d={points
            .map(([x, y], at) => `M${plane.x(x)} ${plane.y(y)}V${plane.y(heights[at] ?? y)}`)
            .join("")}
        />
        <Dots points={points} />
        <Trace y={curve} colour="best" />
      </Plot>
    </Panel>
  );
  return (
    <PanelGrid paired>
      {panel("As it is", values.tree, frame.unscaled)}
      {panel(
        "Scaled",
        `${formatFixed(frame.offset, 2)} ${sign} ${weight} * ${values.tree}`,
        frame.scaled,
      )}
    </PanelGrid>
  );
}
