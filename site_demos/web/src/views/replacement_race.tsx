import { category } from "../components/colours";
import { capitalise } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Stats } from "../components/Stats";
import type { ViewProps } from "../view";

type Axis = "generations" | "evaluations";

interface Frame {
  length: number;
  curves: ({ label: string; best: number[] } & Record<Axis, number[]>)[];
}

export default function ReplacementRace({ frame, values }: ViewProps<Frame, { axis: Axis }>) {
  const series = frame.curves.map((curve, place) => ({
    label: curve.label,
    colour: category(place),
    x: curve[values.axis],
    y: curve.best,
    dashed: place === 3,
  }));
  return (
    <>
      <Stats
        stats={series.map(({ label, colour, x, y }) => ({
          label: capitalise(label),
          colour,
          value: (y.at(-1) ?? 0).toFixed(1),
          note: `after ${x.at(-1)} ${values.axis}`,
        }))}
      />
      <LineChart
        label="The best fitness under each scheme"
        x={[]}
        series={series}
        xTitle={capitalise(values.axis)}
        yTitle="Best fitness, mean of ten runs"
        xRange={[0, 10]}
        yRange={[35, frame.length]}
        height={11}
      />
    </>
  );
}
