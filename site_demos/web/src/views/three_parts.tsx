import type { Props } from "#python/widgets/three_parts";
import { formatNumber, spaced } from "../components/format";
import { Panel } from "../components/Panel";
import { Symbols } from "../components/Symbols";

const FATES: Record<string, string> = { covered: "made to fit", bred: "bred" };

export default function ThreeParts({ frame: { trial } }: Props) {
  if (!trial) return <div class="three_parts">There are no rules yet. Press Step.</div>;
  const { input, answer, right, matching, changes, turnover } = trial;
  const verdict = right ? "lcs-right" : "lcs-wrong";
  return (
    <div class="three_parts">
      <Panel title="1. Performance">
        <div class="three_parts-lead">
          Input <Symbols text={spaced(input)} />, answer <Symbols text={`${answer}`} />
        </div>
        <Rules rows={matching.map(([text, won]) => [text, won ? "won" : "lost", !won])} />
      </Panel>
      <Panel title="2. Credit assignment">
        <div class="three_parts-lead">
          <strong class={verdict}>{right ? "Right" : "Wrong"}</strong>, so the winners{" "}
          {right ? "share a reward" : "lose strength"}
        </div>
        <Rules rows={changes.map(([text, amount]) => [text, signed(amount)])} />
      </Panel>
      <Panel title="3. Rule discovery">
        <div class="three_parts-lead">
          {turnover.length ? "The population changes" : "No change in this trial"}
        </div>
        <Rules rows={turnover.map(([text, kind]) => [text, FATES[kind] ?? "deleted"])} />
      </Panel>
    </div>
  );
}

function signed(amount: number): string {
  return `${amount < 0 ? "−" : "+"}${formatNumber(Math.round(Math.abs(amount) * 10) / 10)}`;
}

function Rules({ rows }: { rows: [text: string, remark: string, muted?: boolean][] }) {
  return (
    <>
      {rows.map(([text, remark, muted = false], place) => (
        <div key={place} class="three_parts-rule">
          <Symbols text={text} muted={muted} />
          <span class="lcs-note">{remark}</span>
        </div>
      ))}
    </>
  );
}
