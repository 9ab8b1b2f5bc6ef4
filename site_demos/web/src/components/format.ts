// One locale, so that the build and every browser write the same text.
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const smallNumbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const compactNumbers = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
});
const percentages = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

export function formatNumber(value: number | null): string {
  if (value === null) return "–";
  return (Math.abs(value) < 1 ? smallNumbers : numbers).format(value);
}

/** Writes 12,345 as 12.3K. */
export function formatCompact(value: number | null): string {
  return value === null ? "–" : compactNumbers.format(value);
}

export function formatPercent(share: number | null): string {
  return share === null ? "–" : percentages.format(share);
}

/** Writes "1 node" and "2 nodes". */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An input of the 4-to-1 multiplexer, with its address apart from its data. */
export const spaced = (input: string) => `${input.slice(0, 2)} ${input.slice(2)}`;
