import type { Props } from "#python/widgets/tsp_assembly";
import { formatNumber } from "../components/format";
import { Legend } from "../components/Legend";
import { PanelGrid } from "../components/Panel";
import { type Edge, edgesOf, type Layer, shared, without } from "../components/TourMap";
import { byOrigin, ORIGINS, TourPanel } from "../components/TwoTours";

export default function TspAssembly({ frame }: Props) {
  const { points, loops } = frame;
  const [a = [], b = [], child = []] = frame.tours.map(edgesOf);
  const cycle = edgesOf(frame.cycle);
  const traded = [...without(a, cycle), ...without(cycle, a)];
  const count = Math.max(...loops) + 1;
  const byLoop = (edges: Edge[]) =>
    Array.from(
      { length: count },
      (_, loop): Layer => ({
        edges: edges.filter(([city]) => loops[city] === loop),
        colour: loop % 2 ? "category-3" : "category-4",
      }),
    );
  const stages: { title: string; note: string; layers: Layer[] }[] = [
    {
      title: "1. Overlay A and B",
      note: `they share ${shared(a, b).length} of ${a.length} edges`,
      layers: byOrigin([...a, ...without(b, a)], frame),
    },
    {
      title: "2. Find an AB-cycle",
      note: `${cycle.length / 2} edges of each`,
      layers: [{ edges: without(a, cycle), look: "faint" }, ...byOrigin(cycle, frame)],
    },
    {
      title: "3. Trade its edges",
      note: count > 1 ? `A falls into ${count} loops` : "A is still 1 loop",
      layers: byLoop(traded),
    },
    {
      title: "4. Join the loops",
      note: `the child is ${formatNumber(frame.lengths[2])} long`,
      layers: [
        { edges: without(traded, child), look: "dashed" },
        ...byLoop(shared(traded, child)),
        { edges: without(child, traded), colour: "category-5", look: "bold" },
      ],
    },
  ];
  return (
    <PanelGrid paired>
      {stages.map((stage) => (
        <TourPanel key={stage.title} points={points} {...stage} />
      ))}
      <div class="lcs-wide">
        <Legend
          entries={[
            ...ORIGINS,
            { label: "Cut", paint: "var(--lcs-edge)", shape: "dashed" },
            { label: "Joining", paint: "var(--lcs-category-5)", shape: "line" },
          ]}
        />
      </div>
    </PanelGrid>
  );
}
