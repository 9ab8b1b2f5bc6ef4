import { scaleLinear } from "d3-scale";
import { category, paint } from "./colours";
import { formatNumber } from "./format";

interface RunDotsProps {
  label: string;
  /** Where each run of each method ended; `null` for one with no result. */
  runs: Record<string, (number | null)[]>;
  /** The axis covers at least this range. */
  range: [number, number];
  /** Where to draw a dashed line, such as at the optimum. */
  level?: number;
  /** What to say of the runs with no result. */
  missing?: string;
}

/** A row for each method, with a dot for each of its runs and their mean. */
export function RunDots({ label, runs, range, level, missing }: RunDotsProps) {
  const all = [...range, ...Object.values(runs).flat()].filter((end) => end !== null);
  const x = scaleLinear([Math.min(...all), Math.max(...all)], [2, 98]);
  const at = (value: number) => `${x(value).toFixed(1)}%`;
  return (
    <table class="lcs-table lcs-run-dots" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">Method</th>
          <th scope="col" aria-label="Runs">
            <div aria-hidden="true">
              {x.ticks(3).map((tick) => (
                <span key={tick} style={{ left: at(tick) }}>
                  {formatNumber(tick)}
                </span>
              ))}
            </div>
          </th>
          <th scope="col" class="lcs-number">
            Mean
          </th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(runs).map(([name, ends], place) => {
          const colour = category(place);
          const found = ends.filter((end) => end !== null);
          const lost = ends.length - found.length;
          const mean = found.reduce((sum, end) => sum + end, 0) / found.length;
          return (
            <tr key={name}>
              <th scope="row" class={`lcs-${colour}`}>
                {name}
              </th>
              <td>
                <div role="img" aria-label={ends.map((end) => end ?? missing).join(", ") || "None"}>
                  {level !== undefined && <b style={{ left: at(level) }} />}
                  {found.map((end, run) => (
                    <i
                      key={run}
                      style={{
                        left: at(end),
                        top: `${22 + 8 * run}%`,
                        background: paint(colour),
                      }}
                    />
                  ))}
                  {lost > 0 && <small class="lcs-wrong">{`${lost} ${missing}`}</small>}
                </div>
              </td>
              <td class="lcs-number">{formatNumber(found.length ? Math.round(mean) : null)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
