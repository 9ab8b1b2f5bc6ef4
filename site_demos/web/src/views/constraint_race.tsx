import type { Props } from "#python/widgets/constraint_race";
import { formatNumber } from "../components/format";
import { Panel } from "../components/Panel";
import { RunDots } from "../components/RunDots";

export default function ConstraintRace({ frame: { optimum, ends } }: Props) {
  return (
    <Panel
      title="The best feasible value of each run"
      note={`the dashed line is the optimum, ${formatNumber(optimum)}`}
    >
      <RunDots
        label="The best feasible value of each run"
        runs={ends}
        range={[0.95 * optimum - 1, optimum]}
        level={optimum}
        missing="found nothing feasible"
      />
    </Panel>
  );
}
