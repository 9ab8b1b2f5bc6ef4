import { useState } from "preact/hooks";
import { AntBoard, actionMarks, type BoardRecord, eaten } from "../components/AntBoard";
import { Button } from "../components/Button";
import { Complaint } from "../components/Complaint";
import { Panel, PanelGrid } from "../components/Panel";
import { RuleEditor } from "../components/RuleEditor";
import { TreeFigure, type TreeRecord } from "../components/TreeFigure";
import type { ViewProps } from "../view";

interface Frame {
  board: BoardRecord;
  tree: TreeRecord;
}

export default function AntWalk({ frame, texts, load }: ViewProps<Frame, { program: string }>) {
  const { board, tree } = frame;
  const [draft, setDraft] = useState<string | null>(null);
  const [complaint, complain] = useState("");

  async function use() {
    const { error } = await load({ program: draft ?? texts.program });
    complain(error ?? "");
    if (!error) setDraft((latest) => (latest === draft ? null : latest));
  }

  return (
    <PanelGrid>
      <Panel title="The Santa Fe trail" note={`${eaten(board)} of ${board.food.length} eaten`}>
        <AntBoard board={board} />
      </Panel>
      <Panel title="The program" note="its latest action is lit">
        <RuleEditor label="Your program" text={draft ?? texts.program} rows={3} onEdit={setDraft} />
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
