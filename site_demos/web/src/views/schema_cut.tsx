import type { Fate, Props } from "#python/widgets/schema_cut";
import { Cuts, type Row } from "../components/Cuts";
import { Symbols } from "../components/Symbols";
import { Table } from "../components/Table";

const COLOURS = { "0": "zero", "1": "one", "*": "wildcard" } as const;

function row(
  label: string,
  text: string,
  fromMate: (locus: number) => boolean,
  apart = false,
): Row {
  const cells = [...text].map((symbol, locus) => ({
    text: symbol,
    colour: COLOURS[symbol as keyof typeof COLOURS],
    filled: fromMate(locus),
  }));
  return { label, cells, apart };
}

function verdict({ in_parents, in_children }: Fate): string {
  const children = in_children.flatMap((inside, index) => (inside ? [index + 1] : []));
  if (!children.length) return in_parents ? "dies" : "is absent";
  const where = children.length > 1 ? "both children" : `child ${children[0]}`;
  return `${in_parents ? "survives" : "is created"} in ${where}`;
}

export default function SchemaCut({ frame, values, set }: Props) {
  const { cut, parent, mate } = values;
  const [first = "", second = ""] = frame.children;
  return (
    <div class="schema_cut">
      <Cuts
        rows={[
          ...frame.schemata.map((fate, at) => row(`Schema ${at + 1}`, fate.pattern, () => false)),
          row("Parent", parent, () => false, true),
          row("Mate", mate, () => true),
          row("Child 1", first, (locus) => locus >= cut, true),
          row("Child 2", second, (locus) => locus < cut),
        ]}
        cuts={[cut]}
        onChange={([moved]) => set("cut", moved ?? cut)}
      />
      <Table
        label="What becomes of each schema"
        words={["Schema", "At this cut, it", "Cuts that miss it"]}
        rows={frame.schemata.map((fate) => [
          <Symbols key="schema" text={fate.pattern} />,
          <strong key="fate" class={fate.in_children.includes(true) ? "lcs-right" : "lcs-wrong"}>
            {verdict(fate)}
          </strong>,
          `${fate.safe_cuts.length} of ${parent.length - 1}`,
        ])}
      />
    </div>
  );
}
