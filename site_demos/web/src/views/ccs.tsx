import type { Frame, Props } from "#python/widgets/ccs";
import { Bar } from "../components/Bars";
import { soundness } from "../components/census";
import { formatFixed, formatNumber, formatPercent } from "../components/format";
import { LineChart } from "../components/LineChart";
import { Fold, Panel, PanelGrid } from "../components/Panel";
import { ProbeAuction, RuleText } from "../components/ProbeAuction";
import { Stats } from "../components/Stats";
import { AccuracyChart, RuleCountChart } from "../components/TrainingCharts";

const COLUMNS = {
  text: "Rule",
  strength: "Strength",
  copies: "Copies",
  matches: "Matches",
  right: "Right",
};

export default function Ccs(props: Props) {
  const { frame, values, texts, set } = props;
  const { curves } = frame;
  const now = (name: keyof Frame["curves"]) => curves[name].at(-1) ?? 0;
  const total = now("sound") + now("unsound");
  const shared = { step: curves.step, trials: values.trials };
  return (
    <>
      <Stats
        stats={[
          {
            label: "accuracy",
            value: formatPercent(now("accuracy")),
            note: `of ${formatNumber(frame.inputs)} inputs`,
            colour: "best",
          },
          {
            label: "distinct rules",
            value: now("distinct"),
            note: `${formatNumber(now("rules"))} with copies`,
            colour: "category-1",
          },
          {
            label: "sometimes wrong",
            value: formatPercent(total ? now("unsound") / total : null),
            note: `of all strength, at a penalty of ${frame.penalty}`,
            colour: "wrong",
          },
        ]}
      />
      <PanelGrid>
        <div class="lcs-stack ccs-charts">
          <AccuracyChart
            {...shared}
            series={[{ label: "accuracy", colour: "best", y: curves.accuracy }]}
            height={3.6}
          />
          <RuleCountChart {...curves} {...shared} size={frame.size} height={3.6} />
          <LineChart
            label="The total strength of rules that are always right, and of the others"
            x={curves.step}
            series={[
              { label: "always right", colour: "right", y: curves.sound },
              { label: "sometimes wrong", colour: "wrong", y: curves.unsound, dashed: true },
            ]}
            xTitle="Trial"
            yTitle="Strength"
            xRange={[0, values.trials]}
            formatY={(strength) => formatNumber(Math.round(strength))}
            height={4.6}
          />
        </div>
        <Panel
          title="The rules"
          note={`the first ${frame.rules.length} of ${now("distinct")}; click a heading to sort`}
        >
          <RuleTable {...props} />
        </Panel>
      </PanelGrid>
      <Fold title="Test one input">
        <ProbeAuction
          auction={frame.auction}
          input={Number(texts.probe) || 0}
          onPick={(input) => set("probe", input)}
        />
      </Fold>
    </>
  );
}

function RuleTable({ frame: { rules }, values: { sort, descending }, set }: Props) {
  const strongest = Math.max(...rules.map((rule) => rule.strength));
  const direction = descending ? "descending" : "ascending";
  return (
    <div class="ccs-rules">
      <table class="lcs-table" aria-label="The rules">
        <thead>
          <tr>
            {Object.entries(COLUMNS).map(([name, label]) => (
              <th
                key={name}
                scope="col"
                class={name === "text" ? "" : "lcs-number"}
                aria-sort={name === sort ? direction : "none"}
              >
                <button
                  type="button"
                  onClick={() =>
                    name === sort ? set("descending", !descending) : set("sort", name)
                  }
                >
                  {label}
                  {name === sort && <span aria-hidden="true">{descending ? " ▾" : " ▴"}</span>}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rules.map((rule) => (
            <tr key={rule.text}>
              <td>
                <RuleText text={rule.text} />
              </td>
              <td class="lcs-number">
                {formatFixed(rule.strength, 1)}
                <Bar share={rule.strength / strongest} colour={soundness(rule)} />
              </td>
              <td class="lcs-number">{rule.copies}</td>
              <td class="lcs-number">{formatNumber(rule.matches)}</td>
              <td class={`lcs-number lcs-${soundness(rule)}`}>
                {formatPercent(rule.right / rule.matches)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
