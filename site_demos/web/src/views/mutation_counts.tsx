import type { Props } from "#python/widgets/mutation_counts";
import { Bars } from "../components/Bars";
import { formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Symbols } from "../components/Symbols";

export default function MutationCounts({ frame }: Props) {
  const rows = Math.max(...Object.values(frame).map(({ counts }) => counts.length));
  return (
    <PanelGrid>
      {Object.entries(frame).map(([title, { parent, children, counts, mean }]) => (
        <Panel key={title} title={title} note={`${mean.toFixed(2)} flips a child`}>
          <div class="mutation_counts">
            <div class="mutation_counts-strings">
              <span class="lcs-note">Parent</span>
              <Symbols text={parent.join("")} />
              <span class="lcs-note">First children</span>
              {children.map((bits, place) => (
                <Symbols
                  key={place}
                  text={bits.join("")}
                  marked={[...bits.keys()].filter((at) => bits[at] !== parent[at])}
                />
              ))}
            </div>
            <div>
              <span class="lcs-note">Children with</span>
              <Bars
                label={`${title}: children by number of flips`}
                maximum={counts.reduce((sum, count) => sum + count)}
                bars={Array.from({ length: rows }, (_, flips) => ({
                  label: formatCount(flips, "flip"),
                  value: counts[flips] ?? 0,
                }))}
              />
            </div>
          </div>
        </Panel>
      ))}
    </PanelGrid>
  );
}
