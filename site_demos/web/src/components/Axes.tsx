/** What every chart has around its plot: titles, a legend and the labels of its ticks. */
import type { ComponentChildren } from "preact";
import { Legend, type LegendEntry } from "./Legend";

// The plot is stretched to its box while the text around it is HTML. So the chart fits any
// width with no measuring, and its labels keep their size.
export const SIZE = 1000;

export function percent(position: number): string {
  return `${((100 * position) / SIZE).toFixed(2)}%`;
}

export interface Axis {
  title: string;
  ticks: number[];
  scale(value: number): number;
  format(value: number): string;
}

interface AxesProps {
  x: Axis;
  y: Axis;
  legend: LegendEntry[];
  /** Of the plot, in rem. */
  height: number;
  /** Describes a chart that is one image. Leave it out if the plot holds controls. */
  label?: string;
  /** The plot, and any HTML that lies over it. */
  children: ComponentChildren;
}

export function Axes({ x, y, legend, height, label, children }: AxesProps) {
  const widest = Math.max(...y.ticks.map((tick) => y.format(tick).length));
  return (
    <div class="lcs-chart" {...(label && { role: "img", "aria-label": label })}>
      <div class="lcs-chart-head">
        <span>{y.title}</span>
        <Legend entries={legend} />
      </div>
      <div class="lcs-plot" style={{ height: `${height}rem`, marginLeft: `${widest + 1}ch` }}>
        {children}
        {y.ticks.map((tick) => (
          <span key={tick} class="lcs-y-tick" style={{ top: percent(y.scale(tick)) }}>
            {y.format(tick)}
          </span>
        ))}
        {x.ticks.map((tick) => (
          <span
            key={`x${tick}`}
            class="lcs-x-tick"
            style={{ left: percent(x.scale(tick)) }}
            data-edge={x.scale(tick) > 0.97 * SIZE ? "" : undefined}
          >
            {x.format(tick)}
          </span>
        ))}
      </div>
      <div class="lcs-x-title">{x.title}</div>
    </div>
  );
}

/** A level line for each tick, over the line of the other axis. */
export function Gridlines({ y }: { y: Axis }) {
  const levels = y.ticks.map((tick) => `M0 ${y.scale(tick)}H${SIZE}`);
  return (
    <>
      <path class="lcs-gridline" d={levels.join("")} />
      <path class="lcs-axis" d={`M0 ${SIZE}H${SIZE}`} />
    </>
  );
}
