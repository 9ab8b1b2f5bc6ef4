import type { Props } from "#python/widgets/real_crossover";
import { paint } from "../components/colours";
import { formatFixed } from "../components/format";
import { Panel } from "../components/Panel";

function reach(children: [number, number][], gene: 0 | 1): string {
  const values = children.map((child) => child[gene]);
  return `gene ${gene + 1} from ${formatFixed(Math.min(...values), 2)} to ${formatFixed(Math.max(...values), 2)}`;
}

export default function RealCrossover({ frame }: Props) {
  return (
    <>
      <div class="real_crossover">
        {Object.entries(frame.children).map(([method, children]) => (
          <Panel key={method} title={method}>
            <svg viewBox="0 0 1 1" role="img">
              <title>{`${method}: ${children.length} children land with ${reach(children, 0)} and ${reach(children, 1)}`}</title>
              <path d={children.map(([x, y]) => `M${x} ${(1 - y).toFixed(3)}h0`).join("")} />
              {frame.parents.map(([x, y], parent) => (
                <circle
                  key={parent}
                  cx={x}
                  cy={1 - y}
                  r="0.04"
                  stroke={paint(parent ? "category-3" : "category-1")}
                />
              ))}
            </svg>
          </Panel>
        ))}
      </div>
      <div class="lcs-note">
        Rings are the parents, and dots their children. Gene 1 runs across and gene 2 up, from 0 to
        1.
      </div>
    </>
  );
}
