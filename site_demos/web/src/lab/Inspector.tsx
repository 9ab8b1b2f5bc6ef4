import type { ProgramInspection, RulesInspection } from "#python/lab/figure";
import type { Program } from "#python/lab/reports";
import { formatCount, formatNumber, formatPercent } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Scroller } from "../components/Scroller";
import { Symbols } from "../components/Symbols";

type Inspection = RulesInspection | ProgramInspection;

function Rules({ label, rules }: { label: string; rules: [string, string, boolean][] }) {
  return (
    <Scroller class="lab-rules" label={label}>
      {rules.map(([text, remark, good]) => (
        <div key={text}>
          <Symbols text={text} />
          <span class={good ? "lcs-note lab-good" : "lcs-note"}>{remark}</span>
        </div>
      ))}
    </Scroller>
  );
}

function Listing({ label, program }: { label: string; program: Program }) {
  return (
    <Scroller class="lab-rules lab-program" label={label}>
      {program.text}
    </Scroller>
  );
}

const sizeOf = ({ nodes }: Program) => formatCount(nodes, "node");

function Failure({ run }: { run: Inspection }) {
  return run.error ? <div class="lcs-problem">This run failed: {run.error}</div> : null;
}

/** What one run has learnt, beside the best that it could. */
export function Inspector({ run }: { run: Inspection }) {
  return "program" in run ? <ProgramInspector run={run} /> : <RulesInspector run={run} />;
}

function ProgramInspector({ run }: { run: ProgramInspection }) {
  const { program, idealProgram } = run;
  return (
    <PanelGrid>
      <Panel
        title={run.name}
        note={`${formatPercent(run.accuracy)} right · ${sizeOf(program)}, simplified`}
      >
        <Listing label="The run's program" program={program} />
        <Failure run={run} />
      </Panel>
      {idealProgram && (
        <Panel title="An ideal program" note={sizeOf(idealProgram)}>
          <Listing label="An ideal program" program={idealProgram} />
        </Panel>
      )}
    </PanelGrid>
  );
}

function RulesInspector({ run }: { run: RulesInspection }) {
  const { rules, ideal } = run;
  const kind = run.condensed
    ? `condensed from ${formatNumber(run.population)}`
    : "first match answers";
  const held = ideal?.filter((rule) => rule.held).length;
  return (
    <PanelGrid>
      <Panel
        title={run.name}
        note={`${formatPercent(run.accuracy)} right · ${formatCount(rules.length + run.more, "rule")}, ${kind}`}
      >
        <Rules
          label="The run's rules"
          rules={rules.map((rule) => [rule.text, rule.ideal ? "ideal" : "", true])}
        />
        <Failure run={run} />
        {run.more > 0 && <div class="lcs-note">and {formatNumber(run.more)} more</div>}
        {rules.length === 0 && <div class="lcs-note">No rule is always right yet.</div>}
      </Panel>
      {ideal && (
        <Panel title="The ideal set" note={`this run holds ${held} of ${ideal.length}`}>
          <Rules
            label="The ideal rules"
            rules={ideal.map(({ text, held }) => [text, held ? "found" : "missing", held])}
          />
        </Panel>
      )}
    </PanelGrid>
  );
}
