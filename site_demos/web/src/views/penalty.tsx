import type { Props } from "#python/widgets/penalty";
import { percent, SIZE } from "../components/Axes";
import { paint } from "../components/colours";
import { formatNumber } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Dots, Plot, type Point, pairs, planeOf } from "../components/Plot";
import { Stats } from "../components/Stats";

export default function Penalty({ frame }: Props) {
  const { capacity, optimum, excesses, rates, top } = frame;
  const [weight, value] = frame.whole;
  const rate = rates.at(-1) ?? 0;
  const plane = planeOf([0, 1.03 * weight], [0, 1.03 * value]);
  const points = pairs({ x: frame.weights, y: frame.values });
  const fits = excesses.filter((excess) => !excess).length;
  const level: Point[] = [
    [0, top],
    [capacity, top],
    [capacity + weight, top + rate * weight],
  ];
  return (
    <>
      <Stats
        stats={[
          { label: "Feasible", value: fits, note: `of ${excesses.length}` },
          {
            label: "Best feasible",
            value: frame.best ?? "none",
            note: `optimum ${formatNumber(optimum)}`,
          },
          { label: "Penalty rate", value: rate },
        ]}
      />
      <Plot
        plane={plane}
        label={`The population by weight and value. ${fits} of ${excesses.length} fit.`}
        xTitle="Weight"
        yTitle="Value"
        height={12}
        legend={[
          { label: "Feasible", paint: paint("right"), shape: "box" },
          { label: "Too heavy", paint: paint("wrong"), shape: "box" },
          { label: "As fit as the leader", paint: paint("best"), shape: "dashed" },
        ]}
        overlay={
          <span class="penalty-capacity" style={{ left: percent(plane.x(capacity)) }}>
            capacity {capacity}
          </span>
        }
      >
        <rect class="penalty-beyond" x={plane.x(capacity)} width={SIZE} height={SIZE} />
        <path class="lcs-axis" d={`M${plane.x(capacity)} 0V${SIZE}`} />
        <path
          class="lcs-line lcs-dashed"
          stroke={paint("best")}
          d={`M${level.map(([x, y]) => `${plane.x(x)} ${plane.y(y)}`).join("L")}`}
        />
        <Dots points={points.filter((_, row) => excesses[row])} colour="wrong" />
        <Dots points={points.filter((_, row) => !excesses[row])} colour="right" />
      </Plot>
      <LineChart
        label="The penalty rate in each generation"
        series={[{ label: "Rate", colour: "category-1", y: rates }]}
        xTitle="Generation"
        yTitle="Penalty rate"
        xRange={[0, frame.generations]}
        yRange={[0, 4]}
        height={3.5}
      />
    </>
  );
}
