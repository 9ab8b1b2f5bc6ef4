import { arc, pie } from "d3-shape";
import type { Frame, Props, Scored } from "#python/widgets/one_generation";
import { type Cell, Cuts, type Row } from "../components/Cuts";
import { category, paint } from "../components/colours";
import { formatCount, formatNumber, formatPercent } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";
import { Symbols } from "../components/Symbols";
import { Table } from "../components/Table";

const NAMES = "ABCD";
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number);

export default function OneGeneration({ frame }: Props) {
  const { generation, population, shares, picks, mutated } = frame;
  const rows = population.map(({ genes, fitness }, row) => [
    <>
      <span class={`one_generation-name lcs-${category(row)}`}>{NAMES[row]}</span>
      <Symbols text={genes.join("")} />
    </>,
    ...[fitness, shares[row] ?? 0, total(shares.slice(0, row + 1))].map(formatNumber),
  ]);
  const parents = picks.flatMap((pick) => population[pick] ?? []);
  const summary = (label: string, group: Scored[]) => {
    const scores = group.map(({ fitness }) => fitness);
    const whole = scores.length === population.length;
    return {
      label: `${label}: mean`,
      value: whole ? total(scores) / scores.length : null,
      note: `best ${whole ? Math.max(...scores) : "–"}`,
    };
  };
  return (
    <div class="one_generation">
      <PanelGrid>
        <Panel title={`Generation ${generation}`}>
          <Table
            label="Population"
            words={["Individual"]}
            numbers={["Fitness", "Share", "Up to"]}
            rows={rows}
            current={picks.at(-1)}
          />
          <div class="one_generation-story" role="status">
            {story(frame)}
          </div>
        </Panel>
        <Wheel frame={frame} />
        {[0, 1].map((pair) => (
          <Panel key={pair} title={pair ? "Second pair" : "First pair"} note="fitness in brackets">
            <Cuts rows={familyRows(frame, pair)} cuts={frame.cuts.slice(pair, pair + 1)} />
          </Panel>
        ))}
      </PanelGrid>
      <Stats
        stats={[
          summary("Population", population),
          summary("Parents", parents),
          summary("Children", mutated),
        ]}
      />
    </div>
  );
}

function story({ generation, population, spins, picks, cuts, crossed, mutated }: Frame): string {
  if (mutated.length) {
    const flips = mutated.flatMap(({ genes }, child) =>
      genes.filter((gene, locus) => gene !== crossed[child]?.genes[locus]),
    ).length;
    return `Mutation flips ${formatCount(flips, "bit")}. The four children will be generation ${generation + 1}.`;
  }
  if (cuts.length) {
    return `Crossover. The pairs trade tails after bit ${cuts[0]} and after bit ${cuts[1]}.`;
  }
  const [spin, pick] = [spins.at(-1), picks.at(-1)];
  if (spin !== undefined && pick !== undefined) {
    return `Selection. Spin ${spins.length} of ${population.length} stops at ${spin.toFixed(3)}, in the slice of ${NAMES[pick]}.`;
  }
  return generation
    ? "Replacement. The children are now the population, with a new wheel."
    : "Each individual's slice of the wheel is its share of the total fitness.";
}

function Wheel({ frame: { generation, shares, spins } }: { frame: Frame }) {
  // Whole turns are added for each spin, so that the wheel always goes round the same way.
  const turns = 2 * (generation * (shares.length + 1) + spins.length) + (spins.at(-1) ?? 0);
  const upright = { rotate: `${turns}turn` };
  return (
    <svg class="one_generation-wheel" viewBox="-56 -60 112 114" role="img">
      <title>{`A roulette wheel. Its slices are ${shares.map((share) => formatPercent(share)).join(", ")}.`}</title>
      <g style={{ rotate: `${-turns}turn` }}>
        {pie()
          .sortValues(null)(shares)
          .map(
            (slice, row) =>
              slice.value > 0 && (
                <g key={row}>
                  <path
                    d={arc()({ ...slice, innerRadius: 0, outerRadius: 52 }) ?? ""}
                    fill={paint(category(row))}
                  />
                  <g
                    transform={`translate(${arc().centroid({ ...slice, innerRadius: 33, outerRadius: 33 })})`}
                  >
                    <text style={upright}>{NAMES[row]}</text>
                  </g>
                </g>
              ),
          )}
      </g>
      <path class="one_generation-pointer" d="M-5 -59H5L0 -44Z" />
    </svg>
  );
}

/** A pair and its children, with blank rows for those still to come. */
function familyRows({ population, picks, cuts, crossed, mutated }: Frame, pair: number): Row[] {
  const blank: Cell[] = (population[0]?.genes ?? []).map(() => ({ text: "·" }));
  const members = [2 * pair, 2 * pair + 1];
  const parents = members.map((member): Row => {
    const pick = picks[member] ?? -1;
    const parent = population[pick];
    return {
      label: parent ? `${NAMES[pick]} (${parent.fitness})` : `Parent ${member + 1}`,
      cells:
        parent?.genes.map((text) => ({ text, colour: category(pick), filled: member % 2 === 1 })) ??
        blank,
    };
  });
  const children = members.map((member): Row => {
    const child = mutated[member] ?? crossed[member];
    const cells = child?.genes.map((text, locus): Cell => {
      if (text !== crossed[member]?.genes[locus])
        return { text, colour: "category-5", marked: true };
      const giver = locus < (cuts[pair] ?? 0) ? member : member ^ 1;
      return { text, colour: category(picks[giver] ?? 0), filled: giver % 2 === 1 };
    });
    return {
      label: `Child ${member + 1}${child ? ` (${child.fitness})` : ""}`,
      cells: cells ?? blank,
      apart: member % 2 === 0,
    };
  });
  return [...parents, ...children];
}
