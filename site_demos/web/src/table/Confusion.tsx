import type { Result } from "#python/widgets/table";
import { formatNumber } from "../components/format";
import { Panel } from "../components/Panel";
import { Scroller } from "../components/Scroller";

// The strongest tint on which the ink stays readable, in percent.
const DEEPEST = 32;

export function Confusion({ result: { confusion, classes } }: { result: Result }) {
  const tint = (row: number[], count: number, right: boolean) => {
    const share = count && 8 + ((DEEPEST - 8) * count) / row.reduce((sum, each) => sum + each);
    return `color-mix(in srgb, var(--lcs-${right ? "right" : "wrong"}) ${Math.round(share)}%, transparent)`;
  };
  return (
    <Panel title="Confusion matrix" note="held-out rows">
      {confusion ? (
        <Scroller class="table-scroll" label="Confusion matrix">
          <table class="lcs-table table-confusion">
            <thead>
              <tr>
                <th scope="col">True ↓ Answer →</th>
                {classes.map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {confusion.map((row, truth) => (
                <tr key={truth}>
                  <th scope="row">{classes[truth]}</th>
                  {row.map((count, answer) => (
                    <td key={answer} style={{ background: tint(row, count, answer === truth) }}>
                      {count ? formatNumber(count) : <span class="lcs-note">0</span>}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      ) : (
        <div class="lcs-note">There are too many classes to show, or no rows to spare.</div>
      )}
    </Panel>
  );
}
