import type { Props } from "#python/widgets/cut_crossover";
import { Button } from "../components/Button";
import { type Cell, Cuts } from "../components/Cuts";
import { childRows, inherited, latestCuts, parentRows } from "../components/family";
import { nextSeed } from "../components/seed";

export default function CutCrossover({ frame, values, texts, set }: Props) {
  const { parents, children, sources, missing } = frame;
  const movable = values.method === "cuts";
  const cuts = latestCuts(texts.cuts, values.cuts, frame.cuts);
  const setCuts = (places: number[]) => set("cuts", places.toSorted((a, b) => a - b).join(" "));
  const free = [...(parents[0] ?? []).keys()].filter((place) => place && !cuts.includes(place));
  const cells = children.map((genes, child) =>
    genes.map((gene, locus): Cell => {
      const repeated = missing && genes.indexOf(gene) !== genes.lastIndexOf(gene);
      const cell = inherited(gene, sources[child]?.[locus]);
      return repeated ? { text: gene, colour: "wrong", marked: true } : cell;
    }),
  );
  return (
    <div class="cut_crossover">
      <Cuts
        rows={[...parentRows(parents), ...childRows(cells)]}
        cuts={movable ? cuts : []}
        onChange={setCuts}
      />
      {missing && (
        <div role="status">
          {missing.map((cities, child) => (
            <span key={child} class={cities.length ? "lcs-wrong" : "lcs-right"}>
              Child {child + 1} {cities.length ? `never visits ${cities.join(", ")}` : "is a tour"}.{" "}
            </span>
          ))}
        </div>
      )}
      {movable ? (
        <div>
          <Button
            off={!free.length}
            onPress={() => setCuts([...cuts, free[free.length >> 1] ?? 1])}
          >
            Add a cut
          </Button>
          <Button off={cuts.length < 2} onPress={() => setCuts(cuts.slice(0, -1))}>
            Remove a cut
          </Button>
        </div>
      ) : (
        <div>
          <Button onPress={() => set("seed", nextSeed)}>Toss again</Button>
        </div>
      )}
    </div>
  );
}
