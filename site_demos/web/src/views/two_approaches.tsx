import type { Props, Side } from "#python/widgets/two_approaches";
import { formatCount, formatNumber } from "../components/format";
import { InputPanel } from "../components/InputMap";
import { Panel, PanelGrid } from "../components/Panel";
import { Symbols } from "../components/Symbols";

export default function TwoApproaches({ frame: { pittsburgh, michigan } }: Props) {
  return (
    <PanelGrid>
      <Panel title="Pittsburgh: SCS" note={`generation ${formatNumber(pittsburgh.steps)}`}>
        <Population side={pittsburgh} score="fitness" shown="The fittest and a middling one" />
      </Panel>
      <Panel title="Michigan: CCS" note={`trial ${formatNumber(michigan.steps)}`}>
        <Population side={michigan} score="strength" shown="The strongest" />
      </Panel>
    </PanelGrid>
  );
}

function Population({ side, score, shown }: { side: Side; score: string; shown: string }) {
  return (
    <>
      <div class="lcs-note">
        {side.size ? `${shown} of ${formatCount(side.size, "individual")}` : "No individuals yet"}
      </div>
      <div class="two_approaches-population">
        {side.individuals.map(([rules, amount], place) => (
          <div key={place} class="two_approaches-individual">
            {rules.map((text, line) => (
              <Symbols key={line} text={text} />
            ))}
            <span class="lcs-note">
              {score} <b>{formatNumber(Math.round(amount))}</b>
            </span>
          </div>
        ))}
      </div>
      <InputPanel map={side.map} />
    </>
  );
}
