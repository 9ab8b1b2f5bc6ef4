import type { Frame, Props } from "#python/widgets/genotype";
import { formatNumber } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Symbols } from "../components/Symbols";

export default function Genotype({ frame, texts, values, set }: Props) {
  const { levels, point, neighbours, top, high } = frame;
  const bits = texts.bits.length === values.bits.length ? texts.bits : values.bits;
  const width = bits.length / 2;
  const toggle = (locus: number) =>
    set("bits", [...bits].map((bit, at) => (at === locus ? 1 - Number(bit) : bit)).join(""));
  const at = ([x, y]: Frame["point"]) => ({ cx: (100 * x) / high, cy: 100 - (100 * y) / high });
  const lines = Array.from({ length: top + 1 }, (_, level) => ((100 * level) / top).toFixed(2));
  return (
    <PanelGrid>
      <Panel title="Genotype" note="click a bit">
        {["x", "y"].map((name, variable) => (
          <div key={name} class="genotype-variable">
            <Symbols
              text={bits.slice(variable * width, (variable + 1) * width)}
              onToggle={(place) => toggle(variable * width + place)}
              describe={(place) => `Locus ${variable * width + place + 1}`}
            />
            <div>
              is {levels[variable]}, so <i>{name}</i> = {high} × {levels[variable]}/{top} ={" "}
              <strong>{formatNumber(point[variable] ?? null)}</strong>
            </div>
          </div>
        ))}
      </Panel>
      <Panel title="Phenotype" note="rings are one flip away">
        <svg class="genotype-plane" viewBox="-12 -5 118 118" role="img">
          <title>{`The point ${point.map(formatNumber).join(", ")}`}</title>
          <path d={lines.map((line) => `M${line} 0V100M0 ${line}H100`).join("")} />
          {neighbours.map((neighbour, locus) => (
            <circle key={locus} class="genotype-neighbour" r="2" {...at(neighbour)} />
          ))}
          <circle class="genotype-point" r="3.2" {...at(point)} />
          {["0", "x", high].map((label, place) => (
            <text key={label} x={50 * place} y="111">
              {label}
            </text>
          ))}
          {["0", "y", high].map((label, place) => (
            <text key={label} x="-8" y={102 - 50 * place}>
              {label}
            </text>
          ))}
        </svg>
      </Panel>
    </PanelGrid>
  );
}
