/** Line charts as one image that needs nothing of the page. */
import { render } from "preact";
import { SIZE } from "./Axes";
import type { Colour } from "./colours";
import { formatNumber } from "./format";
import { type LineChartProps, layOut } from "./LineChart";

const CELL = { width: 560, height: 400 };
const PLOT = { left: 56, top: 84, width: 476, height: 260 };
const COLUMNS = 2;
const PIXELS_A_UNIT = 2;

type Palette = (name: Colour | "card" | "ink" | "rule" | "edge") => string;

function Chart({ chart, palette }: { chart: LineChartProps; palette: Palette }) {
  const { series, bands = [], formatY = formatNumber } = chart;
  const { x, y, xTicks, yTicks, curve, region, formatX } = layOut(chart);
  const across = (value: number) => PLOT.left + (x(value) * PLOT.width) / SIZE;
  const down = (value: number) => PLOT.top + (y(value) * PLOT.height) / SIZE;
  const bottom = PLOT.top + PLOT.height;
  const stretch = `translate(${PLOT.left} ${PLOT.top}) scale(${PLOT.width / SIZE} ${PLOT.height / SIZE})`;
  return (
    <>
      <text x={12} y={24} font-weight="bold">
        {chart.label}
      </text>
      <text x={12} y={48}>
        {series.map(({ label, colour }, index) => (
          <tspan key={label} dx={index ? 14 : 0} fill={palette(colour)}>{`━ ${label}`}</tspan>
        ))}
      </text>
      <text x={12} y={PLOT.top - 14}>
        {chart.yTitle}
      </text>
      {yTicks.map((tick) => (
        <g key={tick}>
          <path d={`M${PLOT.left} ${down(tick)}h${PLOT.width}`} stroke={palette("rule")} />
          <text x={PLOT.left - 6} y={down(tick) + 4} text-anchor="end">
            {formatY(tick)}
          </text>
        </g>
      ))}
      <path d={`M${PLOT.left} ${bottom}h${PLOT.width}`} stroke={palette("edge")} />
      {xTicks.map((tick) => (
        <g key={`x${tick}`}>
          <path d={`M${across(tick)} ${bottom}v4`} stroke={palette("edge")} />
          <text x={across(tick)} y={bottom + 18} text-anchor="middle">
            {formatX(tick)}
          </text>
        </g>
      ))}
      <text x={PLOT.left + PLOT.width / 2} y={bottom + 40} text-anchor="middle">
        {chart.xTitle}
      </text>
      <g transform={stretch}>
        {bands.map((band, index) => (
          <path key={index} d={region(band)} fill={palette(band.colour)} opacity={0.15} />
        ))}
        {series.map((item) => (
          <path
            key={item.label}
            d={curve(item)}
            fill="none"
            stroke={palette(item.colour)}
            stroke-width={2}
            vector-effect="non-scaling-stroke"
          />
        ))}
      </g>
    </>
  );
}

/** The charts, two to a row, in the colours that the page has now. */
export function chartsAsSvg(charts: LineChartProps[]): Blob {
  const styles = getComputedStyle(document.body);
  const palette: Palette = (name) => styles.getPropertyValue(`--lcs-${name}`).trim();
  const width = CELL.width * Math.min(COLUMNS, charts.length);
  const height = CELL.height * Math.ceil(charts.length / COLUMNS);
  const holder = document.createElement("div");
  render(
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="sans-serif"
      font-size={13}
      fill={palette("ink")}
    >
      <title>{charts.map((chart) => chart.label).join("; ")}</title>
      <rect width={width} height={height} fill={palette("card")} />
      {charts.map((chart, index) => (
        <g
          key={index}
          transform={`translate(${CELL.width * (index % COLUMNS)} ${CELL.height * Math.floor(index / COLUMNS)})`}
        >
          <Chart chart={chart} palette={palette} />
        </g>
      ))}
    </svg>,
    holder,
  );
  const text = new XMLSerializer().serializeToString(holder.firstChild as Node);
  return new Blob([text], { type: "image/svg+xml" });
}

export async function chartsAsPng(charts: LineChartProps[]): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(chartsAsSvg(charts));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS_A_UNIT, image.height * PIXELS_A_UNIT);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
