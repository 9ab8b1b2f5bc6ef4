import type { Props } from "#python/widgets/xcs";
import { formatPercent } from "../components/format";
import { PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";
import { AccuracyChart, RuleCountChart } from "../components/TrainingCharts";

export default function XCS({ frame, values }: Props) {
  const { step, accuracy, rules, distinct } = frame.curves;
  const axis = { step, trials: values.trials, height: 7 };
  return (
    <PanelGrid>
      <div>
        <Stats
          stats={[
            { label: "accuracy", value: formatPercent(accuracy.at(-1) ?? null), colour: "right" },
          ]}
        />
        <AccuracyChart {...axis} series={[{ label: "all inputs", colour: "right", y: accuracy }]} />
      </div>
      <div>
        <Stats
          stats={[
            { label: "distinct rules", value: distinct.at(-1) ?? null, colour: "category-1" },
          ]}
        />
        <RuleCountChart {...axis} rules={rules} distinct={distinct} size={frame.size} />
      </div>
    </PanelGrid>
  );
}
