import { useState } from "preact/hooks";
import type { Props } from "#python/widgets/curve";
import { Button } from "../components/Button";
import { useComplaint } from "../components/Complaint";
import { FormulaBox, Front } from "../components/Front";
import { capitalise, formatCount, formatNumber } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Dots, Plot, type Point, pairs, planeOf, Trace } from "../components/Plot";
import { Sketchpad } from "../components/Sketchpad";
import { Stats } from "../components/Stats";
import { Upload } from "../components/Upload";

function written(points: Point[]): string {
  return points.map((point) => point.join("-")).join("_") || "none";
}

function read(text: string): Point[] {
  const points = text.split("_").map((pair) => pair.split("-").map(Number));
  return points.filter((pair): pair is Point => pair.length === 2 && pair.every(Number.isFinite));
}

/** The text is ahead of the frame, so a point shows at once, even while Python is starting. */
function pointsOf({ frame, texts }: Pick<Props, "frame" | "texts">): Point[] {
  return texts.points && !frame.table ? read(texts.points) : pairs(frame.points);
}

export default function Curve({ frame, values, texts, set, load }: Props) {
  const [stroke, setStroke] = useState<Point[]>([]);
  const [refusal, setRefusal] = useComplaint();
  const { table, names, front, place } = frame;
  const plane = planeOf(...frame.spans);
  const points = pointsOf({ frame, texts });
  const full = !table && points.length >= frame.most_drawn;
  const remark = refusal || (full ? `the figure holds ${frame.most_drawn} drawn points` : "");
  const shown = front[place];

  async function change(changes: Partial<Record<keyof Props["values"], string | null>>) {
    setRefusal((await load({ ...changes, nodes: 0 })).error ?? "");
  }
  function draw(edit: (points: Point[]) => Point[]) {
    set("points", (now) => written(edit(pointsOf(now)).slice(0, frame.most_drawn)));
  }
  const column = (label: string, setting: "across" | "up", name: string, options: string[]) => (
    <label class="lcs-row">
      {label}
      <select
        autocomplete="off"
        value={name}
        onChange={(event) => change({ [setting]: event.currentTarget.value })}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );

  return (
    <PanelGrid>
      {table?.faults.map((fault) => (
        <div key={fault} class="lcs-wide lcs-message lcs-bad" role="alert">
          <span>{`A column is left out. ${capitalise(fault)}. See “How to read the file”, below.`}</span>
        </div>
      ))}
      <Panel
        title="Points"
        note={
          table
            ? `${table.name}: ${formatCount(table.rows, "row")}${table.left_out ? `, and ${formatNumber(table.left_out)} left out for a missing value` : ""}`
            : "Tap or drag to draw, or use the arrows and Enter."
        }
      >
        <Plot
          plane={plane}
          label={`${formatCount(points.length, "point")}${shown ? `, and the curve of ${shown.text}` : ""}.`}
          xTitle={names[0]}
          yTitle={names[1]}
          height={11}
          overlay={
            !table && (
              <Sketchpad plane={plane} stroke={stroke} onStroke={setStroke} onChange={draw} />
            )
          }
        >
          <Dots points={[...points, ...stroke]} width={points.length > 150 ? 3 : 6} />
          <Trace y={frame.curve} colour="best" />
        </Plot>
        <div class="lcs-row curve-sources">
          {frame.sets.map((data) => (
            <Button
              key={data}
              pressed={!table && !texts.points && texts.data === data}
              onPress={() => change({ data, points: "", file: null })}
            >
              {capitalise(data)}
            </Button>
          ))}
          <Button onPress={() => change({ points: "none", file: null })}>Clear</Button>
          {table && column("Predict", "up", names[1], table.columns)}
          {table &&
            column(
              "from",
              "across",
              names[0],
              table.columns.filter((name) => name !== names[1]),
            )}
          <span role="status">{remark && `${capitalise(remark)}.`}</span>
        </div>
      </Panel>
      <Panel title="The front" note="Each is better than all shorter ones.">
        <Stats
          stats={[
            { label: "Error", value: shown?.error ?? null, colour: "best" },
            { label: "Nodes", value: shown?.nodes ?? null },
          ]}
        />
        <Front {...frame} nodes={values.nodes} onPick={(nodes) => set("nodes", nodes)} />
      </Panel>
      <FormulaBox>
        {shown
          ? `${names[1]} = ${shown.text}`
          : `A curve needs points at three values of ${names[0]}.`}
      </FormulaBox>
      <div class="lcs-wide">
        {table && (
          <div class="lcs-note curve-notes">
            {table.notes.map((note) => `${capitalise(note)}. `)}
          </div>
        )}
        <Upload
          label="Choose a table"
          values={values}
          names={table?.names}
          faulty={Boolean(table?.faults.length)}
          onRead={(changes) => load({ ...changes, points: "", nodes: 0 })}
        >
          or drop one here: CSV or .xlsx with two columns of numbers, also as .gz or .xz, up to 2
          MB. It stays in your browser.
        </Upload>
      </div>
    </PanelGrid>
  );
}
