import type { Props } from "#python/widgets/niches";
import { Bars } from "../components/Bars";
import { LandscapeMap, summitName } from "../components/LandscapeMap";
import { Panel, PanelGrid } from "../components/Panel";

export default function Niches({ frame }: Props) {
  const { places, heights, crowds } = frame;
  const settled = crowds.reduce((sum, crowd) => sum + crowd);
  const bars = crowds.map((value, rank) => ({
    label: (
      <>
        <b>{summitName(rank)}</b> <span class="lcs-note">height {heights[rank]?.toFixed(2)}</span>
      </>
    ),
    value,
  }));
  return (
    <PanelGrid>
      <LandscapeMap terrain={frame.terrain} places={places} />
      <Panel title="Individuals at each summit" note={`within ${frame.near} of it`}>
        <Bars
          label="Individuals at each summit"
          bars={[...bars, { label: "Elsewhere", value: places.length - settled, colour: "worst" }]}
          maximum={Math.max(places.length / 2, places.length - settled, ...crowds)}
        />
      </Panel>
    </PanelGrid>
  );
}
