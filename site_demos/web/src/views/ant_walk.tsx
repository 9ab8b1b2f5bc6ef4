import { useState } from "preact/hooks";
import type { Props } from "#python/widgets/ant_walk";
import { AntBoard, actionMarks, tally } from "../components/AntBoard";
import { Button } from "../components/Button";
import { Complaint, useComplaint } from "../components/Complaint";
import { Panel, PanelGrid } from "../components/Panel";
import { RuleEditor } from "../components/RuleEditor";
import { TreeFigure } from "../components/TreeFigure";

export default function AntWalk({ frame, texts, load }: Props) {
  const { board, tree } = frame;
  const [draft, setDraft] = useState<string | null>(null);
  const [complaint, complain] = useComplaint();

  function edit(text: string) {
    setDraft(text);
    complain("");
  }

  async function use() {
    const { error } = await load({ program: draft ?? texts.program });
    complain(error ?? "");
    if (!error) setDraft((latest) => (latest === draft ? null : latest));
  }

  return (
    <PanelGrid>
      <Panel title="The Santa Fe trail" note={tally(board)}>
        <AntBoard board={board} />
      </Panel>
      <Panel title="The program" note="its latest action is lit">
        <RuleEditor label="Your program" text={draft ?? texts.program} rows={3} onEdit={edit} />
        <Button primary={draft !== null} onPress={use}>
          Use this program
        </Button>
        <Complaint text={complaint} />
        <div class="ant_walk-tree">
          <TreeFigure tree={tree} label="The ant’s program" marks={actionMarks(board)} />
        </div>
      </Panel>
    </PanelGrid>
  );
}
