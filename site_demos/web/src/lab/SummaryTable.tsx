import type { RunMark, SummaryRow } from "#python/lab/figure";
import { paint } from "../components/colours";
import { formatCompact, formatPercent } from "../components/format";
import { Table } from "../components/Table";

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
    <Table
      class="lab-summary"
      label="Summary"
      words={["System", "Runs"]}
      numbers={["Solved", "Inputs to solve", "Seconds to solve", "Accuracy"]}
      rows={summary.map(({ figures, colour, marks }) => [
        <span style={{ color: paint(colour) }}>{figures.label}</span>,
        <div class="lab-runs">{marks.map((run) => mark(figures.label, run))}</div>,
        figures.runs ? <Solved {...figures} /> : "–",
        formatCompact(figures.median_inputs),
        formatCompact(figures.median_seconds),
        formatPercent(figures.accuracy),
      ])}
    />
  );
}

function Solved({ solved, runs, success_low, success_high }: SummaryRow["figures"]) {
  const interval = [success_low, success_high].map((end) => Math.round(100 * (end ?? 0))).join("–");
  return (
    <>
      {solved} of {runs}
      <span class="lcs-note lab-interval">{interval}%</span>
    </>
  );
}
