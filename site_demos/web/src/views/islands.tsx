import type { Props } from "#python/widgets/islands";
import { category } from "../components/colours";
import { formatFixed } from "../components/format";
import { LandscapeMap } from "../components/LandscapeMap";
import { LineChart } from "../components/LineChart";
import { Panel } from "../components/Panel";

export default function Islands({ frame, values }: Props) {
  const series = frame.islands.map(([places, history], place) => ({
    label: `Island ${place + 1}`,
    colour: category(place),
    x: history.step,
    y: history.best,
    places,
  }));
  return (
    <>
      <div class="islands">
        {series.map(({ label, colour, y, places }) => (
          <Panel key={label} title={label} note={`best ${formatFixed(y.at(-1) ?? 0, 2)}`}>
            <LandscapeMap terrain={frame.terrain} places={places} colour={colour} />
          </Panel>
        ))}
      </div>
      <LineChart
        label="The best fitness on each island"
        series={series}
        xTitle="Generation"
        yTitle="Best fitness"
        xRange={[0, values.generations]}
        yRange={[0.4, 1]}
        height={7}
      />
    </>
  );
}
