import type { Props } from "#python/widgets/permutation_crossover";
import { Button } from "../components/Button";
import { type Cell, Cuts } from "../components/Cuts";
import { paint } from "../components/colours";
import { childRows, inherited, latestCuts, parentRows } from "../components/family";
import { Legend, type LegendEntry } from "../components/Legend";
import { nextSeed } from "../components/seed";

type Road = [from: string, to: string];

const PAINTS = [paint("category-1"), paint("category-3")];
const NEW = "var(--lcs-ink)";

export default function PermutationCrossover({
  frame: { parents, children, cuts },
  values,
  texts,
  set,
}: Props) {
  const cells = children.map((genes, child) =>
    genes.map((gene, locus): Cell => {
      const parent = [child, 1 - child].find((one) => parents[one]?.[locus] === gene);
      return parent === undefined ? { text: gene } : inherited(gene, parent);
    }),
  );
  const legend = parents.map(
    (_, parent): LegendEntry => ({
      label: `as in parent ${parent + 1}`,
      paint: PAINTS[parent] ?? NEW,
      shape: "line",
    }),
  );
  return (
    <div class="permutation_crossover">
      <Cuts
        rows={[...parentRows(parents), ...childRows(cells)]}
        cuts={latestCuts(texts.cuts, values.cuts, cuts)}
        onChange={(places) => set("cuts", places.join(" "))}
        ends
      />
      <div class="permutation_crossover-tours">
        {parents.map((tour, own) => (
          <Tour key={`parent ${own}`} {...{ tour, own, parents }} />
        ))}
        {children.map((tour, own) => (
          <Tour key={`child ${own}`} {...{ tour, own, parents }} child />
        ))}
      </div>
      <Legend entries={[...legend, { label: "a new road", paint: NEW, shape: "dashed" }]} />
      {values.method === "edge" && (
        <Button onPress={() => set("seed", nextSeed)}>Cross again</Button>
      )}
    </div>
  );
}

function roadsOf(tour: string[]): Road[] {
  return tour.map((city, stop) => [tour.at(stop - 1) ?? city, city]);
}

function travels(tour: string[] | undefined, road: Road): boolean {
  return roadsOf(tour ?? []).some((other) => other.every((city) => road.includes(city)));
}

interface TourProps {
  tour: string[];
  /** The parent whose colour a road takes when both have it. */
  own: number;
  parents: string[][];
  child?: boolean;
}

function Tour({ tour, own, parents, child }: TourProps) {
  const cities = tour.toSorted();
  const place = (city: string) => {
    const angle = (2 * Math.PI * cities.indexOf(city)) / cities.length;
    return `${(42 * Math.sin(angle)).toFixed(1)} ${(-42 * Math.cos(angle)).toFixed(1)}`;
  };
  const roads = roadsOf(tour).map((road) => ({
    road,
    parent: [own, 1 - own].find((one) => travels(parents[one], road)),
  }));
  const fresh = roads.filter(({ parent }) => parent === undefined).length;
  const moved = tour.filter((city, locus) => parents.every((one) => one[locus] !== city)).length;
  return (
    <div>
      <svg viewBox="-52 -52 104 104" role="img">
        <title>{`A round trip through ${tour.join(", ")}`}</title>
        {roads.map(({ road, parent }) => (
          <path
            key={road.join()}
            d={`M${road.map(place).join("L")}`}
            stroke={parent === undefined ? NEW : PAINTS[parent]}
            stroke-dasharray={parent === undefined ? "3 3" : undefined}
          />
        ))}
        {cities.map((city) => (
          <g key={city} transform={`translate(${place(city)})`}>
            <circle r="8" />
            <text>{city}</text>
          </g>
        ))}
      </svg>
      <strong>
        {child ? "Child" : "Parent"} {own + 1}
      </strong>
      {child && (
        <div class="lcs-note">
          new places: {moved}
          <br />
          new roads: {fresh}
        </div>
      )}
    </div>
  );
}
