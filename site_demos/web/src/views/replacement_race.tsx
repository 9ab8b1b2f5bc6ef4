import type { Props } from "#python/widgets/replacement_race";
import { category } from "../components/colours";
import { capitalise } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Stats } from "../components/Stats";

export default function ReplacementRace({ frame, values }: Props) {
  const series = Object.entries(frame.curves).map(([label, curve], place) => ({
    label,
    colour: category(place),
    x: curve[values.axis],
    y: curve.best,
    dashed: place === 3,
  }));
  return (
    <div class="lcs-stack">
      <LineChart
        label="The best fitness under each scheme"
        series={series}
        xTitle={capitalise(values.axis)}
        yTitle="Best fitness, mean of ten runs"
        xRange={[0, 10]}
        yRange={[35, frame.length]}
        height={11}
      />
      <Stats
        stats={series.map(({ label, colour, x, y }) => ({
          label: capitalise(label),
          colour,
          value: (y.at(-1) ?? 0).toFixed(1),
          note: `after ${x.at(-1)} ${values.axis}`,
        }))}
      />
    </div>
  );
}
