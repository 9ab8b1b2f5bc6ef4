import { scaleLinear } from "d3-scale";
import type { Frame, Props } from "#python/widgets/iris";
import { paint } from "../components/colours";
import { formatCount, formatPercent } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";
import { AccuracyChart } from "../components/TrainingCharts";

// A species has a shape as well as a colour.
const MARKS = [
  { paint: paint("category-1"), shape: "M-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0" },
  { paint: paint("category-2"), shape: "M-2.6-2.6h5.2v5.2h-5.2z" },
  { paint: paint("category-3"), shape: "M0-3.5 3.3 2.6h-6.6z" },
];

export default function Iris({ frame, values }: Props) {
  const { curves } = frame;
  const score = (name: "seen" | "unseen") => formatPercent(curves[name].at(-1) ?? 0);
  return (
    <PanelGrid>
      <Panel title="Decision regions" note="hollow flowers are unseen; ringed ones are wrong">
        <Plane frame={frame} />
      </Panel>
      <div class="iris-side">
        <Stats
          stats={[
            { label: "seen", value: score("seen"), note: "of 100 flowers", colour: "mean" },
            { label: "unseen", value: score("unseen"), note: "of 50 flowers", colour: "best" },
          ]}
        />
        <AccuracyChart
          step={curves.step}
          trials={values.trials}
          height={3.6}
          series={[
            { label: "unseen", colour: "best", y: curves.unseen },
            { label: "seen", colour: "mean", y: curves.seen, dashed: true },
          ]}
        />
        <Panel title="The strongest rule for each species">
          <table class="lcs-table iris-rules" aria-label="The strongest rule for each species">
            <tbody>
              {frame.strongest.map(([name, tests], index) => (
                <tr key={name}>
                  <th scope="row" style={{ color: MARKS[index]?.paint }}>
                    <svg viewBox="-4 -4 8 8" aria-hidden="true">
                      <path d={MARKS[index]?.shape} fill="currentcolor" />
                    </svg>{" "}
                    {name}
                  </th>
                  <td>{tests ? `if ${tests.join(" and ") || "anything"}` : "no rule yet"}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      </div>
    </PanelGrid>
  );
}

function Plane({ frame: { names, edges, regions, ...flowers } }: { frame: Frame }) {
  const span = (cuts: number[]) => [cuts[0] ?? 0, cuts.at(-1) ?? 1];
  const x = scaleLinear(span(edges[0]), [34, 298]);
  const y = scaleLinear(span(edges[1]), [230, 2]);
  const across = edges[0].map((cut) => x(cut).toFixed(1));
  const up = edges[1].map((cut) => y(cut).toFixed(1));
  const cells = (answer: number) =>
    regions
      .flatMap((answers, column) =>
        answers.map((given, row) =>
          given === answer
            ? `M${across[column]} ${up[row]}H${across[column + 1]}V${up[row + 1]}H${across[column]}z`
            : "",
        ),
      )
      .join("");
  const cuts = [...across.map((at) => `M${at} 2V230`), ...up.map((at) => `M34 ${at}H298`)];
  const wrong = flowers.right.filter((right) => !right).length;
  return (
    <svg
      class="lcs-board iris-plane"
      viewBox="0 0 300 262"
      role="img"
      aria-label={`The answer for each ${names[0]} and ${names[1]}. ${formatCount(wrong, "flower gets", "flowers get")} a wrong one.`}
    >
      {MARKS.map((mark, answer) => (
        <path key={answer} d={cells(answer)} fill={mark.paint} opacity={0.2} />
      ))}
      <path class="iris-cuts" d={cuts.join("")} />
      {flowers.lengths.map(([first, second], index) => {
        const mark = MARKS[flowers.species[index] ?? 0];
        return (
          <g key={index} transform={`translate(${x(first).toFixed(1)} ${y(second).toFixed(1)})`}>
            <path
              d={mark?.shape}
              stroke={mark?.paint}
              fill={flowers.seen[index] ? mark?.paint : "var(--lcs-card)"}
            />
            {!flowers.right[index] && <circle r={6.5} fill="none" stroke={paint("wrong")} />}
          </g>
        );
      })}
      {x.ticks(5).map((tick) => (
        <text key={`x${tick}`} x={x(tick)} y={243}>
          {tick}
        </text>
      ))}
      {y.ticks(5).map((tick) => (
        <text key={`y${tick}`} x={23} y={y(tick) + 3}>
          {tick}
        </text>
      ))}
      <text x={166} y={258}>
        {names[0]} (cm)
      </text>
      <text transform="translate(9 116) rotate(-90)">{names[1]} (cm)</text>
    </svg>
  );
}
