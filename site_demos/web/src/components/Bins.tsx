import type { Items } from "#python/hybrids/item_lists";
import { type Colour, paint } from "./colours";
import { formatCount, formatNumber } from "./format";

const total = (bin: number[], sizes: number[]) =>
  bin.reduce((sum, item) => sum + (sizes[item] ?? 0), 0);

interface BinsProps extends Items {
  bins: number[][];
  /** Room is kept for this many bins. */
  slots: number;
  colourOf?(item: number): Colour | undefined;
}

/** A few bins, with each item's size written on it and the room that is left beneath. */
export function Bins({ bins, sizes, capacity, slots, colourOf }: BinsProps) {
  const words = bins.map((bin) => bin.map((item) => sizes[item]).join(" + ")).join("; ");
  return (
    <div
      class="lcs-bins"
      style={{ gridTemplateColumns: `repeat(${slots}, minmax(0, 2.4rem))` }}
      role="img"
      aria-label={`${formatCount(bins.length, "bin")}. ${words}`}
    >
      {bins.map((bin, place) => (
        <div key={place}>
          <div class="lcs-bin">
            {bin.map((item) => (
              <span
                key={item}
                style={{
                  height: `${((100 * (sizes[item] ?? 0)) / capacity).toFixed(2)}%`,
                  "--lcs-item": paint(colourOf?.(item) ?? "mean"),
                }}
              >
                {(sizes[item] ?? 0) >= capacity / 11 && sizes[item]}
              </span>
            ))}
          </div>
          <span class="lcs-note">{formatNumber(Number(total(bin, sizes).toPrecision(12)))}</span>
        </div>
      ))}
    </div>
  );
}

/** Items outside any bin, in a row. */
export function LooseItems(props: {
  title: string;
  items: number[];
  sizes: number[];
  colourOf(item: number): Colour | undefined;
}) {
  return (
    <div class="lcs-row lcs-loose-items">
      <span class="lcs-note">{props.title}</span>
      {props.items.map((item) => (
        <b key={item} style={{ "--lcs-item": paint(props.colourOf(item) ?? "mean") }}>
          {props.sizes[item]}
        </b>
      ))}
    </div>
  );
}

/** Many bins on shelves, fullest first. Empty space stands out. */
export function Shelves(props: Items & { bins: number[][]; slots: number; colour: Colour }) {
  const { bins, sizes, capacity, slots, colour } = props;
  const shelves = Math.max(1, Math.round(Math.sqrt(slots / 6)));
  const across = Math.max(6, Math.ceil(slots / shelves));
  const sorted = bins.toSorted((one, other) => total(other, sizes) - total(one, sizes));
  const block = (place: number, from: number, share: number) => {
    const [left, floor] = [10 * (place % across) + 1, 110 * Math.floor(place / across) + 105];
    return `M${left} ${(floor - 100 * from).toFixed(1)}h8v${(-100 * share).toFixed(1)}h-8z`;
  };
  const fills = sorted.map((bin) => total(bin, sizes) / capacity);
  const items = sorted.flatMap((bin, place) =>
    bin.map((item, index) =>
      block(place, total(bin.slice(0, index), sizes) / capacity, (sizes[item] ?? 0) / capacity),
    ),
  );
  const full = fills.filter((fill) => fill > 1 - 1e-12).length;
  return (
    <svg
      class="lcs-shelves"
      viewBox={`0 0 ${10 * across} ${110 * shelves}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`${formatCount(bins.length, "bin")}, ${full} of them full`}
    >
      <path d={items.join("")} style={{ "--lcs-item": paint(colour) }} />
      <path
        class="lcs-shelves-waste"
        d={fills.map((fill, place) => block(place, fill, 1 - fill)).join("")}
      />
    </svg>
  );
}
