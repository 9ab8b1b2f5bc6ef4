import { scaleLinear } from "d3-scale";
import type { Frame, Props } from "#python/widgets/schema_theorem";
import { type Colour, paint } from "../components/colours";
import { formatFixed } from "../components/format";
import { Panel } from "../components/Panel";
import { Stats } from "../components/Stats";

const fixed = (value: number | null) => (value === null ? "–" : formatFixed(value, 2));

function Term({ value, name, colour }: { value: string; name: string; colour: Colour }) {
  return (
    <span class="schema_theorem-term" style={{ color: paint(colour) }}>
      <strong>{value}</strong>
      <span>{name}</span>
    </span>
  );
}

function Histogram({ tally, bound, expectation, measured }: Frame) {
  // Room for the likely spread from the start, so that the axis seldom moves during a run.
  const most = Math.max(tally.length, Math.ceil(expectation + 4 * Math.sqrt(expectation)) + 2);
  const x = scaleLinear([-0.5, most - 0.5], [0, 100]);
  const tallest = Math.max(5, ...tally);
  const bars = tally.map((runs, count) => `M${count + 0.08} ${tallest}v${-runs}h.84v${runs}z`);
  const mark = (at: number, label: string, colour: Colour, level: number) => (
    <span
      class="schema_theorem-mark"
      data-flipped={x(at) > 70 ? "" : undefined}
      style={{ left: `${x(at).toFixed(2)}%`, top: `${level * 0.8}rem`, color: paint(colour) }}
    >
      <b>{label}</b>
    </span>
  );
  return (
    <div
      class="lcs-chart"
      role="img"
      aria-label={`How many runs ended with each number of members. ${measured === null ? "No data yet" : `The commonest number is ${tally.indexOf(Math.max(...tally))}`}.`}
    >
      <div class="lcs-plot schema_theorem-plot">
        <svg viewBox={`0 0 ${most} ${tallest}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="schema_theorem-bars" d={bars.join("")} />
          <path class="lcs-axis" d={`M0 ${tallest}H${most}`} />
        </svg>
        {mark(bound, "bound", "category-5", 0)}
        {mark(expectation, "exact", "category-4", 1)}
        {measured !== null && mark(measured, "measured", "mean", 2)}
        {x
          .ticks(8)
          .filter(Number.isInteger)
          .map((tick) => (
            <span key={tick} class="lcs-x-tick" style={{ left: `${x(tick).toFixed(2)}%` }}>
              {Math.abs(tick)}
            </span>
          ))}
      </div>
      <div class="lcs-x-title">Members in the next generation</div>
    </div>
  );
}

export default function SchemaTheorem({ frame }: Props) {
  return (
    <div class="lcs-stack">
      <div class="schema_theorem-formula">
        <span>
          <Term
            value={String(frame.members)}
            name={frame.members === 1 ? "member" : "members"}
            colour="category-1"
          />
          ×
          <Term
            value={fixed(frame.schema_fitness)}
            name={frame.members === 1 ? "its fitness" : "their fitness"}
            colour="best"
          />
          ÷
          <Term value={fixed(frame.mean_fitness)} name="mean fitness" colour="mean" />
        </span>
        <span>
          × (1 −<Term value={fixed(frame.cut_loss)} name="crossover" colour="category-3" />−
          <Term value={fixed(frame.mutation_loss)} name="mutation" colour="category-2" />)
        </span>
      </div>
      <Panel
        title="Runs"
        note={frame.runs ? `the tallest bar is ${Math.max(...frame.tally)}` : "none yet"}
      >
        <Histogram {...frame} />
      </Panel>
      <Stats
        stats={[
          { label: "Bound", value: fixed(frame.bound), colour: "category-5" },
          { label: "Exact expectation", value: fixed(frame.expectation), colour: "category-4" },
          { label: "Measured mean", value: fixed(frame.measured), colour: "mean" },
          { label: "Runs below the bound", value: frame.below, note: `of ${frame.runs}` },
        ]}
      />
    </div>
  );
}
