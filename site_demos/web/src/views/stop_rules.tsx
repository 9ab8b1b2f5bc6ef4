import type { Props } from "#python/widgets/stop_rules";
import { Bar } from "../components/Bars";
import { formatNumber, formatPercent } from "../components/format";
import { OneMaxFigure } from "../components/OneMaxFigure";

const RULES = [
  { name: "generations", label: "Generations bred", format: formatNumber },
  { name: "target", label: "Best fitness", format: formatNumber },
  { name: "stagnation", label: "Since a new best", format: formatNumber },
  { name: "convergence", label: "Copies of the best", format: formatPercent },
] as const;

export default function StopRules({ frame, values }: Props) {
  return (
    <>
      <table class="lcs-bars stop_rules" aria-label="How near each stop rule is">
        <tbody>
          {RULES.map(({ name, label, format }) => {
            const reading = frame.readings[name];
            const limit = values[name];
            const met = limit !== null && reading >= limit;
            return (
              <tr key={name} data-met={met}>
                <th scope="row">{label}</th>
                <td>
                  <Bar
                    share={met ? 1 : reading / (limit ?? Infinity)}
                    colour={met ? "best" : "mean"}
                  />
                </td>
                <td>
                  {format(reading)}
                  {limit === null ? ", no limit" : ` of ${format(limit)}`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <OneMaxFigure frame={frame} />
    </>
  );
}
