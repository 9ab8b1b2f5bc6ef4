import type { Props } from "#python/widgets/packing_fits";
import { Bins, LooseItems } from "../components/Bins";
import { formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";

export default function PackingFits({ frame }: Props) {
  const { order, placed, sizes, capacity, bound } = frame;
  const colourOf = (item: number) => (item === order[placed - 1] ? "category-3" : undefined);
  return (
    <PanelGrid paired>
      <div class="lcs-wide">
        <LooseItems
          title={placed < order.length ? "Waiting" : `All packed. The lower bound is ${bound}.`}
          items={order.slice(placed)}
          sizes={sizes}
          colourOf={colourOf}
        />
      </div>
      {frame.packings.map((bins, rule) => (
        <Panel
          key={rule}
          title={rule ? "Best fit" : "First fit"}
          note={formatCount(bins.length, "bin")}
        >
          <Bins
            bins={bins}
            sizes={sizes}
            capacity={capacity}
            slots={frame.most}
            colourOf={colourOf}
          />
        </Panel>
      ))}
    </PanelGrid>
  );
}
