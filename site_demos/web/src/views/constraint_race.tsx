import { category } from "../components/colours";
import { formatNumber } from "../components/format";
import { Panel } from "../components/Panel";
import { RunDots } from "../components/RunDots";
import type { ViewProps } from "../view";

interface Frame {
  optimum: number;
  ways: { name: string; ends: (number | null)[] }[];
}

export default function ConstraintRace({ frame: { optimum, ways } }: ViewProps<Frame>) {
  return (
    <Panel
      title="The best feasible value of each run"
      note={`the dashed line is the optimum, ${formatNumber(optimum)}`}
    >
      <RunDots
        label="The best feasible value of each run"
        rows={ways.map((way, place) => ({ ...way, colour: category(place) }))}
        range={[0.95 * optimum - 1, optimum]}
        level={optimum}
        missing="found nothing feasible"
      />
    </Panel>
  );
}
