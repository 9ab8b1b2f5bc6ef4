import type { Props } from "#python/widgets/landscape";
import { FitnessChart } from "../components/FitnessChart";
import { formatFixed } from "../components/format";
import { LandscapeMap } from "../components/LandscapeMap";
import { PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";

export default function Landscape({ frame }: Props) {
  const { genome, fitness } = frame;
  return (
    <PanelGrid>
      <LandscapeMap terrain={frame.terrain} places={frame.places} />
      <div>
        <Stats
          stats={[
            { label: "Best so far", value: formatFixed(fitness, 3), colour: "best" },
            { label: "Found at", value: genome.map((gene) => formatFixed(gene, 2)).join(", ") },
          ]}
        />
        <FitnessChart
          history={frame.history}
          {...(frame.minimize ? { yTitle: "Cost" } : { maximum: 1 })}
        />
      </div>
    </PanelGrid>
  );
}
