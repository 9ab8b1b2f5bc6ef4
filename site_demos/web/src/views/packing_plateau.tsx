import type { Props } from "#python/widgets/packing_plateau";
import { Bars } from "../components/Bars";
import { Bins } from "../components/Bins";
import { paint } from "../components/colours";
import { formatCount } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";

const ACROSS = 29;
const VERDICTS = [
  { label: "Better", colour: "right", fill: paint("right") },
  { label: "The same", colour: "wildcard", fill: "var(--lcs-rule)" },
  { label: "Worse", colour: "wrong", fill: paint("wrong") },
] as const;

export default function PackingPlateau({ frame }: Props) {
  const { bins, sizes, capacity, bound } = frame;
  return (
    <PanelGrid paired>
      <Panel
        wide
        title="One order, packed by first fit"
        note={`${formatCount(bins.length, "bin")}; the lower bound is ${bound}`}
      >
        <Bins bins={bins} sizes={sizes} capacity={capacity} slots={bins.length} />
      </Panel>
      {frame.tallies.map((tally, fitness) => {
        const bars = VERDICTS.map((verdict, kind) => ({ ...verdict, value: tally[kind] ?? 0 }));
        const swaps = tally.flatMap((count, kind) => Array<number>(count).fill(kind));
        const square = (at: number) => `M${at % ACROSS} ${Math.floor(at / ACROSS)}h.8v.8h-.8z`;
        return (
          <Panel
            key={fitness}
            title={fitness ? "With squared fills" : "By the count of bins"}
            note="a square for each swap"
          >
            <svg
              viewBox={`0 0 ${ACROSS} ${Math.ceil(swaps.length / ACROSS)}`}
              width="100%"
              role="img"
              aria-label={bars.map(({ label, value }) => `${label}: ${value}`).join(", ")}
            >
              {VERDICTS.map(({ fill }, kind) => (
                <path
                  key={kind}
                  fill={fill}
                  d={swaps.map((one, at) => (one === kind ? square(at) : "")).join("")}
                />
              ))}
            </svg>
            <Bars label="Swaps, by their effect" bars={bars} maximum={swaps.length} />
          </Panel>
        );
      })}
    </PanelGrid>
  );
}
