import { type ScaleLinear, scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Points } from "#python/gp/curves";
import { Axes, Gridlines, percent, SIZE } from "./Axes";
import { type Colour, paint } from "./colours";
import type { LegendEntry } from "./Legend";

export type Span = [number, number];
export type Point = [number, number];

/** Two ranges of values, laid over a square of `SIZE` units. */
export interface Plane {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

export function planeOf(across: Span, up: Span): Plane {
  return { x: scaleLinear(across, [0, SIZE]), y: scaleLinear(up, [SIZE, 0]) };
}

export function pairs({ x, y }: Points): Point[] {
  return x.map((across, index) => [across, y[index] ?? 0]);
}

/** The style that puts an element of the overlay at a point. */
export function placed(plane: Plane, [x, y]: Point) {
  return { left: percent(plane.x(x)), top: percent(plane.y(y)) };
}

const PlotPlane = createContext(planeOf([0, 1], [0, 1]));

interface PlotProps {
  plane: Plane;
  /** What the plot shows, for those who cannot see it. */
  label: string;
  xTitle?: string;
  yTitle?: string;
  legend?: LegendEntry[];
  /** In rem. */
  height?: number;
  /** HTML that lies over the plot. */
  overlay?: ComponentChildren;
  /** `Trace`s, `Dots` and other SVG, which is cut off at the edges. */
  children: ComponentChildren;
}

/** Axes with fixed ranges. Unlike a `LineChart`, it does not grow to fit what it holds. */
export function Plot(props: PlotProps) {
  const { plane, height = 11, legend = [] } = props;
  const format = (tick: number) =>
    tick && (Math.abs(tick) >= 1e6 || Math.abs(tick) < 1e-4) ? tick.toExponential() : `${tick}`;
  const x = { title: props.xTitle ?? "x", ticks: plane.x.ticks(5), scale: plane.x, format };
  const y = { title: props.yTitle ?? "y", ticks: plane.y.ticks(4), scale: plane.y, format };
  return (
    <Axes x={x} y={y} legend={legend} height={height}>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={props.label}
        style={{ overflow: "hidden" }}
      >
        <Gridlines y={y} />
        <PlotPlane.Provider value={plane}>{props.children}</PlotPlane.Provider>
      </svg>
      {props.overlay}
    </Axes>
  );
}

interface TraceProps {
  /** A `null` leaves a gap. */
  y: (number | null)[];
  /** By default, evenly spaced from edge to edge. */
  x?: number[];
  colour: Colour;
  dashed?: boolean;
}

export function Trace({ x, y, colour, dashed }: TraceProps) {
  const plane = useContext(PlotPlane);
  const path = line<number | null>()
    .digits(1)
    .defined((value) => value !== null)
    .x((_, index) => (x ? plane.x(x[index] ?? 0) : (SIZE * index) / (y.length - 1)))
    // Browsers drop a path that strays very far.
    .y((value) => Math.max(-9 * SIZE, Math.min(9 * SIZE, plane.y(value ?? 0))));
  return (
    <path
      class={dashed ? "lcs-line lcs-dashed" : "lcs-line"}
      d={path(y) ?? ""}
      stroke={paint(colour)}
    />
  );
}

interface DotsProps {
  points: Point[];
  colour?: Colour;
  /** In pixels. */
  width?: number;
}

/** Round whatever the plot's shape, since each is the cap of a line that has no length. */
export function Dots({ points, colour = "category-5", width = 6 }: DotsProps) {
  const plane = useContext(PlotPlane);
  const dots = points.map(([x, y]) => `M${plane.x(x).toFixed(1)} ${plane.y(y).toFixed(1)}h0.01`);
  return (
    <path d={dots.join("")} stroke={paint(colour)} stroke-width={width} stroke-linecap="round" />
  );
}
