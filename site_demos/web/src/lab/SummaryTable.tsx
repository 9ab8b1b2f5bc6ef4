import { paint } from "../components/colours";
import { formatCompact, formatPercent } from "../components/format";
import type { RunMark, SummaryRow } from "./frame";

const WORDS = {
  waiting: "waiting",
  begun: "under way",
  solved: "solved",
  unsolved: "not solved",
  failed: "failed",
};
const SIGNS = { waiting: "", begun: "", solved: "✓", unsolved: "✕", failed: "!" };

interface SummaryTableProps {
  summary: SummaryRow[];
  chosen: number | undefined;
  onChoose(run: number): void;
}

/** A row for each contestant, with a button for each of its runs. */
export function SummaryTable({ summary, chosen, onChoose }: SummaryTableProps) {
  const mark = (label: string, { number, seed, state, accuracy }: RunMark) => {
    const name = `${label}, seed ${seed}: ${WORDS[state]}`;
    return (
      <button
        key={number}
        type="button"
        data-run={state}
        title={accuracy === null ? name : `${name}, ${formatPercent(accuracy)} right`}
        aria-label={name}
        aria-pressed={number === chosen}
        disabled={state === "waiting"}
        style={{ "--share": `${Math.round(100 * (accuracy ?? 0))}%` }}
        onClick={() => onChoose(number)}
      >
        {SIGNS[state]}
      </button>
    );
  };
  return (
    <table class="lcs-table lab-summary" aria-label="Summary">
      <thead>
        <tr>
          <th scope="col">System</th>
          <th scope="col">Runs</th>
          {["Solved", "Inputs to solve", "Seconds to solve", "Accuracy"].map((title) => (
            <th key={title} scope="col" class="lcs-number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {summary.map(({ label, colour, runs, ...row }) => (
          <tr key={label}>
            <th scope="row" style={{ color: paint(colour) }}>
              {label}
            </th>
            <td>
              <div class="lab-runs">{runs.map((run) => mark(label, run))}</div>
            </td>
            <td class="lcs-number">
              {row.finished ? `${row.solved} of ${row.finished}` : "–"}
              {row.success !== 0 && (
                <span class="lcs-note lab-interval">
                  {row.success.map((end) => Math.round(100 * end)).join("–")}%
                </span>
              )}
            </td>
            <td class="lcs-number">{formatCompact(row.inputs)}</td>
            <td class="lcs-number">{formatCompact(row.seconds)}</td>
            <td class="lcs-number">{formatPercent(row.accuracy)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
