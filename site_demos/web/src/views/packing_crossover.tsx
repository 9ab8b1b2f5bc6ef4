import type { Props } from "#python/widgets/packing_crossover";
import { Bins, LooseItems } from "../components/Bins";
import { formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";

const TITLES = ["Parent A", "Parent B", "1. Add B's bin to A", "2. Trade", "3. Pack the rest"];

export default function PackingCrossover({ frame }: Props) {
  const { sizes, capacity, gift, stages } = frame;
  const colourOf = (item: number) =>
    gift.includes(item) ? "category-2" : stages[2]?.[1]?.includes(item) ? "category-3" : undefined;
  return (
    <PanelGrid paired>
      {stages.map(([bins, loose], stage) => (
        <Panel key={stage} title={TITLES[stage] ?? ""} note={formatCount(bins.length, "bin")}>
          <Bins bins={bins} sizes={sizes} capacity={capacity} slots={6} colourOf={colourOf} />
          {loose && <LooseItems title="Loose" items={loose} sizes={sizes} colourOf={colourOf} />}
        </Panel>
      ))}
    </PanelGrid>
  );
}
