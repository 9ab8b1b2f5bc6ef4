// One locale, so that the build and every browser write the same text.
function format(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  // What rounds to zero has no sign.
  return new Intl.NumberFormat("en", { ...options, signDisplay: "negative" });
}

const numbers = format({ maximumFractionDigits: 2 });
const smallNumbers = format({ maximumSignificantDigits: 3 });
const compactNumbers = format({
  notation: "compact",
  maximumSignificantDigits: 3,
});
const percentages = format({ style: "percent", maximumFractionDigits: 1 });

export function formatNumber(value: number | null): string {
  if (value === null) return "–";
  return (Math.abs(value) < 1 ? smallNumbers : numbers).format(value);
}

/** Writes this many decimals, and never "-0.00". */
export function formatFixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
}

/** Writes 12,345 as 12.3K. */
export function formatCompact(value: number | null): string {
  return value === null ? "–" : compactNumbers.format(value);
}

export function formatPercent(share: number | null): string {
  return share === null ? "–" : percentages.format(share);
}

/** Writes "1 node" and "2 nodes". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An input of the 4-to-1 multiplexer, with its address apart from its data. */
export const spaced = (input: string) => `${input.slice(0, 2)} ${input.slice(2)}`;
