import type { Props } from "#python/widgets/gray_code";
import { Panel } from "../components/Panel";
import { Symbols } from "../components/Symbols";

export default function GrayCode({ frame, values: { number }, set }: Props) {
  return (
    <div class="gray_code">
      {Object.entries(frame).map(([code, { genes, neighbours, flips }]) => {
        const arcs = neighbours.map((other) => {
          const height = 4 * Math.sqrt(Math.abs(other - number));
          return `M${number + 0.5} 8Q${(number + other + 1) / 2} ${(8 - height).toFixed(2)} ${other + 0.5} 8`;
        });
        return (
          <Panel key={code} title={code} note="click a bit; each arc is one flip">
            <Symbols
              text={genes.join("")}
              onToggle={(locus) =>
                set("number", (now) => now.frame[code]?.neighbours[locus] ?? number)
              }
              describe={(locus) => `${code}, bit ${locus + 1}`}
            />
            <svg viewBox={`0 0 ${flips.length} 8`} preserveAspectRatio="none" role="img">
              <title>{`One flip takes ${number} to ${neighbours.join(", ")}`}</title>
              <path d={arcs.join("")} />
            </svg>
            <table class="gray_code-line" aria-label={`${code}: flips to each number`}>
              <tbody>
                <tr>
                  {flips.map((count, other) => (
                    <th key={other} scope="col" data-flips={count}>
                      {other}
                    </th>
                  ))}
                </tr>
                <tr class="lcs-note">
                  {flips.map((count, other) => (
                    <td key={other}>{count}</td>
                  ))}
                </tr>
              </tbody>
            </table>
            <div class="lcs-note">Under each number: the flips that it takes to get there.</div>
          </Panel>
        );
      })}
    </div>
  );
}
