import { useState } from "preact/hooks";
import type { Props } from "#python/widgets/ant_search";
import { AntBoard, actionMarks, type Cell, tally } from "../components/AntBoard";
import { Button } from "../components/Button";
import { FileDrop } from "../components/FileDrop";
import { FitnessChart } from "../components/FitnessChart";
import { formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { TrailEditor } from "../components/TrailEditor";
import { TreeFigure } from "../components/TreeFigure";

/** Writes pellets as the bridge's `read_drawing` reads them. */
function drawing(food: Cell[]): string {
  const rows: string[][] = [];
  for (const [row, column] of food) {
    rows[row] ??= [];
    rows[row][column] = "o";
  }
  return Array.from(rows, (row = []) => Array.from(row, (cell) => cell ?? ".").join("")).join("-");
}

function pellets(text: string): Cell[] {
  return text
    .split("-")
    .flatMap((cells, row) =>
      [...cells].flatMap((cell, column): Cell[] => (cell === "o" ? [[row, column]] : [])),
    );
}

export default function AntSearch({ frame, values, texts, load }: Props) {
  const { tree, other } = frame;
  // A new program is shown at the end of its walk.
  const [rewound, rewind] = useState({ formula: "", step: 0 });
  const last = frame.board.walk.length;
  const step = rewound.formula === tree.formula ? Math.min(rewound.step, last) : last;
  const board = { ...frame.board, walk: frame.board.walk.slice(0, step) };
  // The text is ahead of the frame, so each stroke builds on the last, and on "Clear the trail".
  const ahead = texts.drawing !== values.drawing;
  const drawn = ahead ? { ...board, food: pellets(texts.drawing), walk: [] } : board;
  const own = values.trail === "own";
  return (
    <PanelGrid>
      <Panel title={`On ${frame.name}`} note={tally(board)}>
        {own && !frame.loaded ? (
          <TrailEditor board={drawn} onDraw={(food) => load({ drawing: drawing(food) })} />
        ) : (
          <AntBoard board={board} />
        )}
      </Panel>
      {other ? (
        <Panel title={`On ${other.name}`} note={tally(other.board)}>
          <AntBoard board={other.board} />
        </Panel>
      ) : (
        <Panel title="The population">
          <FitnessChart history={frame.history} yTitle="Pellets" height={10} />
        </Panel>
      )}
      {own && (
        <div class="lcs-wide lcs-row ant_search-tools">
          <Button onPress={() => load(frame.loaded ? { file: null } : { drawing: "" })}>
            {frame.loaded ? "Back to drawing" : "Clear the trail"}
          </Button>
          <FileDrop label="Choose a trail" onFile={(file) => load({ file })}>
            or drop a text file here.
          </FileDrop>
        </div>
      )}
      <Panel title="The best program so far" note={formatCount(tree.names.length, "node")} wide>
        <label class="ant_search-replay">
          <span>Step {step}</span>
          <input
            type="range"
            aria-label="Step of the walk"
            max={last}
            value={step}
            onInput={({ currentTarget }) =>
              rewind({ formula: tree.formula, step: currentTarget.valueAsNumber })
            }
          />
        </label>
        <div class="ant_search-tree">
          <TreeFigure tree={tree} label="The best program" marks={actionMarks(board)} />
        </div>
      </Panel>
    </PanelGrid>
  );
}
