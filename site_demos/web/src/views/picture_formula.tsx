import type { Props } from "#python/widgets/picture_formula";
import { Panel, PanelGrid } from "../components/Panel";
import { RuleEditor } from "../components/RuleEditor";
import { TreeFigure } from "../components/TreeFigure";

export default function PictureFormula({ frame, texts, set }: Props) {
  return (
    <PanelGrid>
      <img
        class="lcs-board picture_formula-picture"
        src={frame.address}
        alt="What the formula paints"
      />
      <Panel title="The formula">
        <RuleEditor
          label="Your formula"
          text={texts.formula}
          rows={3}
          onEdit={(text) => set("formula", text)}
        />
        <TreeFigure tree={frame.tree} label="The picture’s program" />
      </Panel>
    </PanelGrid>
  );
}
