import type { Props } from "#python/widgets/loop_search";
import { formatNumber } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { marksFor } from "../components/TreeFigure";
import { TreePanel } from "../components/TreePanel";

const written = (value: number | null) =>
  value !== null && Math.abs(value) >= 1e9 ? value.toExponential(2) : formatNumber(value);

export default function LoopSearch({ frame }: Props) {
  const { tree, seen, wanted, answers } = frame;
  return (
    <PanelGrid>
      <TreePanel tree={tree} label="Best so far" marks={marksFor(tree, "repeat")} steady />
      <Panel title="Its answers" note={`fitness sees only n up to ${seen}`}>
        <table class="lcs-table">
          <thead>
            <tr>
              <th>n</th>
              <th class="lcs-number">Factorial</th>
              <th class="lcs-number">Program</th>
            </tr>
          </thead>
          <tbody>
            {wanted.map((value, row) => (
              <tr key={row}>
                <td>
                  {row + 1} {row >= seen && <span class="lcs-note">unseen</span>}
                </td>
                <td class="lcs-number">{written(value)}</td>
                <td class={`lcs-number ${answers[row] === value ? "lcs-right" : "lcs-wrong"}`}>
                  {written(answers[row] ?? null)} {answers[row] === value ? "✓" : "✗"}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </PanelGrid>
  );
}
