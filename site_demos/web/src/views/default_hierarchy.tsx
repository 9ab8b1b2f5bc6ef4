import type { Props } from "#python/widgets/default_hierarchy";
import { FoldedRuleEditor } from "../components/FoldedRuleEditor";
import { InputPanel } from "../components/InputMap";
import { Panel, PanelGrid } from "../components/Panel";
import { StrengthBars, StrengthChart } from "../components/StrengthChart";

export default function DefaultHierarchy({ frame, texts, set }: Props) {
  return (
    <PanelGrid>
      <div class="lcs-wide">
        <StrengthChart record={frame} height={7} />
      </div>
      <Panel title="Strengths">
        <StrengthBars record={frame} />
        <FoldedRuleEditor text={texts.rules} onEdit={(text) => set("rules", text)} />
      </Panel>
      <InputPanel map={frame.map} />
    </PanelGrid>
  );
}
