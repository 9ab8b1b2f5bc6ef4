import type { Props } from "#python/widgets/rule_desk";
import { Panel, PanelGrid } from "../components/Panel";
import { RuleEditor } from "../components/RuleEditor";
import { MapPanel, ProbePanel, RuleShares, useProbe } from "../components/RuleSetFigure";

export default function RuleDesk({ frame, texts, set }: Props) {
  const probe = useProbe(frame);
  return (
    <PanelGrid>
      <ProbePanel report={frame} probe={probe} />
      <MapPanel report={frame} probe={probe} />
      <Panel title="Your rules" note="one a line; the first match answers">
        <RuleEditor
          label="Your rules"
          text={texts.rules ?? ""}
          rows={8}
          onEdit={(text) => set("rules", text)}
        />
      </Panel>
      <Panel title="Each rule’s share of the inputs">
        <RuleShares report={frame} probe={probe} label="Each rule’s share of the inputs" />
      </Panel>
    </PanelGrid>
  );
}
