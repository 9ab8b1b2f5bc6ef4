import type { ComponentChildren } from "preact";

interface TableProps {
  label: string;
  /** The headings of the columns of words, and then of those of numbers. */
  words: string[];
  numbers?: string[];
  /** The first cell of a row names it. */
  rows: ComponentChildren[][];
  /** The places of the rows to highlight. */
  current?: number | number[] | undefined;
  class?: string;
}

export function Table(props: TableProps) {
  const { label, words, numbers = [], rows, current } = props;
  const cell = (Tag: "th" | "td", content: ComponentChildren, at: number, scope?: string) => (
    <Tag key={at} scope={scope} class={at < words.length ? undefined : "lcs-number"}>
      {content}
    </Tag>
  );
  return (
    <table class={`lcs-table ${props.class ?? ""}`.trim()} aria-label={label}>
      <thead>
        <tr>{[...words, ...numbers].map((heading, at) => cell("th", heading, at, "col"))}</tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row} aria-current={[current].flat().includes(row) || undefined}>
            {cells.map((item, at) => (at ? cell("td", item, at) : cell("th", item, at, "row")))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
