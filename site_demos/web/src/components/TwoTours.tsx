import type { ComponentProps } from "preact";
import type { TwoToursFrame } from "#python/hybrids/two_tours";
import type { Colour } from "./colours";
import { Panel } from "./Panel";
import { edgesOf, type Layer, shared, TourMap, without } from "./TourMap";

const [COLOUR_A, COLOUR_B]: [Colour, Colour] = ["category-1", "category-2"];

/** A child's edges, coloured by which parent has them. */
export function byOrigin(edges: Layer["edges"], { tours }: TwoToursFrame): Layer[] {
  const [a, b] = [edgesOf(tours[0]), edgesOf(tours[1])];
  return [
    { edges: shared(edges, shared(a, b)) },
    { edges: without(shared(edges, a), b), colour: COLOUR_A, look: "bold" },
    { edges: without(shared(edges, b), a), colour: COLOUR_B, look: "bold" },
    { edges: without(edges, [...a, ...b]), colour: "wrong", look: "dashed" },
  ];
}

type TourPanelProps = { title: string; note: string } & Omit<
  ComponentProps<typeof TourMap>,
  "label"
>;

export function TourPanel({ title, note, ...map }: TourPanelProps) {
  return (
    <Panel title={title} note={note}>
      <TourMap label={`${title}: ${note}`} height={550} {...map} />
    </Panel>
  );
}

export const ORIGINS = [
  { label: "Both parents", paint: "var(--lcs-edge)", shape: "line" },
  { label: "Only A", paint: `var(--lcs-${COLOUR_A})`, shape: "line" },
  { label: "Only B", paint: `var(--lcs-${COLOUR_B})`, shape: "line" },
] as const;
