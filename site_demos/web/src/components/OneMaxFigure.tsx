import type { OneMaxFrame } from "#python/ga/onemax_demo";
import { FitnessChart } from "./FitnessChart";
import { formatCount, formatNumber } from "./format";
import { Panel, PanelGrid } from "./Panel";
import { PopulationGrid } from "./PopulationGrid";

/** The population beside its fitness curves. */
export function OneMaxFigure({ frame }: { frame: OneMaxFrame }) {
  const best = formatNumber(frame.history.best.at(-1) ?? null);
  return (
    <PanelGrid>
      <Panel title="Population" note={`${formatCount(frame.evaluations, "evaluation")} so far`}>
        <PopulationGrid grid={frame.grid} />
      </Panel>
      <Panel title="Progress" note={`best now ${best} of ${frame.length}`}>
        <FitnessChart history={frame.history} maximum={frame.length} />
      </Panel>
    </PanelGrid>
  );
}
