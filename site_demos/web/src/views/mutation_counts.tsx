import { Bars } from "../components/Bars";
import { formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Symbols } from "../components/Symbols";
import type { ViewProps } from "../view";

interface Brood {
  children: { bits: string; changed: number[] }[];
  /** How many children had 0, 1, 2, ... bits changed. */
  counts: number[];
  mean: number;
}

interface Frame {
  parent: string;
  per_gene: Brood;
  by_count: Brood;
}

export default function MutationCounts({ frame }: ViewProps<Frame>) {
  const broods = { "Per gene": frame.per_gene, "By count": frame.by_count };
  const rows = Math.max(frame.per_gene.counts.length, frame.by_count.counts.length);
  const total = frame.per_gene.counts.reduce((sum, count) => sum + count);
  return (
    <PanelGrid>
      {Object.entries(broods).map(([title, { children, counts, mean }]) => (
        <Panel key={title} title={title} note={`${mean.toFixed(2)} flips a child`}>
          <div class="mutation_counts">
            <div class="mutation_counts-strings">
              <span class="lcs-note">Parent</span>
              <Symbols text={frame.parent} />
              <span class="lcs-note">First children</span>
              {children.map(({ bits, changed }, place) => (
                <Symbols key={place} text={bits} marked={changed} />
              ))}
            </div>
            <div>
              <span class="lcs-note">Children with</span>
              <Bars
                label={`${title}: children by number of flips`}
                maximum={total}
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
