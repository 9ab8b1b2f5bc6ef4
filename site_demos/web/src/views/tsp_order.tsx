import type { Frame, Props } from "#python/widgets/tsp_order";
import { Bars } from "../components/Bars";
import { formatCount, formatNumber } from "../components/format";
import { Legend } from "../components/Legend";
import { Panel, PanelGrid } from "../components/Panel";
import { edgesOf, spot, without } from "../components/TourMap";
import { byOrigin, ORIGINS, TourPanel } from "../components/TwoTours";

function childNote(frame: Frame): string {
  const [a = [], b = [], child = []] = frame.tours.map(edgesOf);
  const { length } = without(child, [...a, ...b]);
  return `${formatNumber(frame.lengths[2])} long; ${formatCount(length, "new edge")}`;
}

export default function TspOrder({ frame }: Props) {
  const { points, tours, lengths, kept } = frame;
  const [count, shorter, longer] = frame.slices;
  return (
    <PanelGrid paired>
      {([0, 1] as const).map((parent) => (
        <TourPanel
          key={parent}
          title={`Parent ${"AB"[parent]}`}
          note={`${formatNumber(lengths[parent])} long`}
          points={points}
          layers={byOrigin(edgesOf(tours[parent]), frame)}
        />
      ))}
      <TourPanel
        title="Child"
        note={childNote(frame)}
        points={points}
        layers={byOrigin(edgesOf(tours[2]), frame)}
      >
        {kept.map((city) => {
          const [x, y] = spot(points, city);
          return (
            <circle key={city} cx={x} cy={y} r="28" fill="var(--lcs-category-1)" opacity="0.2" />
          );
        })}
      </TourPanel>
      <Panel title={`The children of all ${count} slices`}>
        <Bars
          label="Children, by their length beside their parents'"
          maximum={count}
          bars={[
            { label: "Shorter than both", value: shorter, colour: "right" },
            { label: "From B's length to A's", value: count - shorter - longer },
            { label: "Longer than both", value: longer, colour: "wrong" },
          ]}
        />
      </Panel>
      <div class="lcs-wide">
        <Legend
          entries={[...ORIGINS, { label: "Neither", paint: "var(--lcs-wrong)", shape: "dashed" }]}
        />
      </div>
    </PanelGrid>
  );
}
