import { scaleLinear, scaleLog } from "d3-scale";
import { area, line } from "d3-shape";
import { Axes, Gridlines, percent, SIZE } from "./Axes";
import { type Colour, paint } from "./colours";
import { formatCompact, formatNumber } from "./format";
import type { LegendEntry } from "./Legend";
import { usePinned } from "./pinned";

/** A `null` leaves a gap. */
type Column = (number | null)[];

export interface Series {
  label: string;
  colour: Colour;
  y: Column;
  /** The series' own positions, where they are not the chart's. */
  x?: number[];
  dashed?: boolean;
}

export interface Band {
  label?: string;
  colour: Colour;
  low: Column;
  high: Column;
  x?: number[];
}

export interface LineChartProps {
  /** What the chart shows, for those who cannot see it. The latest values are added. */
  label: string;
  /** By default 0, 1, 2 and so on. */
  x?: number[];
  series: Series[];
  bands?: Band[];
  /** Level lines, such as the highest possible score. */
  references?: { y: number; label: string }[];
  xTitle: string;
  yTitle: string;
  /** An axis covers at least this range, and grows to fit the data. */
  xRange?: [number, number];
  yRange?: [number, number];
  /** Gives each power of ten the same width. Every position must be above 0. */
  logX?: boolean;
  yTicks?: number[];
  formatY?: (value: number) => string;
  /** Of the plot, in rem. */
  height?: number;
}

function scaleOver(columns: Column[]) {
  let low = Infinity;
  let high = -Infinity;
  for (const value of columns.flat()) {
    if (value === null) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (low > high) low = high = 0;
  return scaleLinear().domain([low, high > low ? high : low + 1]);
}

/** A logarithmic scale over whole powers of ten, with a tick at up to seven of them. */
function decadesOver(columns: number[][]) {
  const positions = columns.flat();
  const [low = 1, high = 1] = positions.length
    ? [Math.min(...positions), Math.max(...positions)]
    : [];
  const first = Math.floor(Math.log10(low));
  const count = Math.max(1, Math.ceil(Math.log10(high)) - first);
  const powers = Array.from({ length: count + 1 }, (_, index) => 10 ** (first + index));
  return {
    scale: scaleLog([10 ** first, 10 ** (first + count)], [0, SIZE]),
    ticks: powers.filter((_, index) => index % Math.ceil(count / 6) === 0),
  };
}

/** A chart's scales, ticks and paths, in a square of `SIZE` units. */
export function layOut(props: LineChartProps) {
  const { series, bands = [], references = [] } = props;
  const along = (item: Series | Band) =>
    item.x ?? props.x ?? [...("y" in item ? item.y : item.low).keys()];
  const positions = [props.x ?? [], ...[...series, ...bands].map(along)];
  const spanned = [...positions, props.xRange ?? []];
  const decades = props.logX ? decadesOver(spanned) : undefined;
  const x = decades?.scale ?? scaleOver(spanned).range([0, SIZE]);
  const y = scaleOver([
    ...series.map((item) => item.y),
    ...bands.flatMap((band) => [band.low, band.high]),
    references.map((reference) => reference.y),
    props.yRange ?? [],
  ]).range([SIZE, 0]);
  if (!props.yRange) y.nice(4);
  const counts = positions.every((column) => column.every(Number.isInteger));
  const xTicks = decades?.ticks ?? x.ticks(4).filter((tick) => !counts || Number.isInteger(tick));
  const yTicks = props.yTicks ?? y.ticks(4);

  const curve = (item: Series) =>
    line<number>()
      .digits(1)
      .defined((_, index) => item.y[index] != null)
      .x((position) => x(position))
      .y((_, index) => y(item.y[index] ?? 0))(along(item)) ?? "";
  const region = (band: Band) =>
    area<number>()
      .digits(1)
      .defined((_, index) => band.low[index] != null && band.high[index] != null)
      .x((position) => x(position))
      .y0((_, index) => y(band.low[index] ?? 0))
      .y1((_, index) => y(band.high[index] ?? 0))(along(band)) ?? "";
  return { x, y, xTicks, yTicks, curve, region, formatX: decades ? formatCompact : formatNumber };
}

export function LineChart(props: LineChartProps) {
  const { series, bands = [], references = [], formatY = formatNumber, height = 9 } = props;
  const pinned = usePinned(
    [props.label, props.xTitle, props.yTitle].join("\n"),
    series.map((item) => ({ ...item, x: item.x ?? props.x ?? [...item.y.keys()] })),
  );
  const { x, y, xTicks, yTicks, curve, region, formatX } = layOut({
    ...props,
    series: [...series, ...pinned.series],
  });
  const path = (item: Series) => (
    <path
      key={item.label}
      class={item.dashed ? "lcs-line lcs-dashed" : "lcs-line"}
      d={curve(item)}
      stroke={paint(item.colour)}
    />
  );
  const up = { title: props.yTitle, ticks: yTicks, scale: y, format: formatY };

  const latest = series.flatMap(({ label, y: column }) => {
    const value = column.findLast((value) => value !== null);
    return value == null ? [] : [`${label} ${formatY(value)}`];
  });
  const legend = [
    ...series.map(
      ({ label, colour, dashed }): LegendEntry => ({
        label,
        paint: paint(colour),
        shape: dashed ? "dashed" : "line",
      }),
    ),
    ...bands.flatMap(({ label, colour }): LegendEntry[] =>
      label ? [{ label, paint: paint(colour), shape: "band" }] : [],
    ),
  ];
  const compared = pinned.series.length > 0;
  if (compared) legend.push({ label: pinned.label, paint: "currentcolor", shape: "pinned" });

  return (
    <Axes
      x={{ title: props.xTitle, ticks: xTicks, scale: x, format: formatX }}
      y={up}
      legend={legend}
      height={height}
      label={`${props.label}. ${latest.length ? `Latest: ${latest.join(", ")}` : "No data yet"}.${compared ? ` ${pinned.label}.` : ""}`}
    >
      <svg
        class="lcs-curves"
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <Gridlines y={up} />
        {bands.map((band, index) => (
          <path key={index} class="lcs-band" d={region(band)} fill={paint(band.colour)} />
        ))}
        <path class="lcs-level" d={references.map((at) => `M0 ${y(at.y)}H${SIZE}`).join("")} />
        {compared && <g class="lcs-pinned">{pinned.series.map(path)}</g>}
        {/* The first series matters most, so it is drawn last, on top. */}
        {[...series].reverse().map(path)}
      </svg>
      {references.map((at) => (
        <span key={at.label} class="lcs-level-label" style={{ top: percent(y(at.y)) }}>
          {at.label}
        </span>
      ))}
    </Axes>
  );
}
