import type { Props } from "#python/widgets/brigade_trials";
import { FoldedRuleEditor } from "../components/FoldedRuleEditor";
import { Panel, PanelGrid } from "../components/Panel";
import { StrengthBars, StrengthChart } from "../components/StrengthChart";

export default function BrigadeTrials({ frame, texts, set }: Props) {
  return (
    <PanelGrid>
      <StrengthChart record={frame} height={9} />
      <Panel title="Strengths" note="after the latest reward">
        <StrengthBars record={frame} />
        <FoldedRuleEditor text={texts.rules} onEdit={(text) => set("rules", text)} />
      </Panel>
    </PanelGrid>
  );
}
