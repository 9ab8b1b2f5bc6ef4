import type { Props } from "#python/widgets/selection_pressure";
import { Button } from "../components/Button";
import { formatCount, formatNumber } from "../components/format";
import { Legend } from "../components/Legend";
import { Panel } from "../components/Panel";
import { nextSeed } from "../components/seed";

export default function SelectionPressure({
  frame: { fitness, methods },
  values: { rounds },
  set,
}: Props) {
  const along = (copies: number) => `${((100 * copies) / fitness.length).toFixed(1)}%`;
  return (
    <div class="selection_pressure">
      <div class="selection_pressure-head">
        <Button onPress={() => set("seed", nextSeed)}>Draw again</Button>
        <Legend
          entries={[
            { label: "copies a round, measured", paint: "var(--lcs-mean)", shape: "box" },
            { label: "expected", paint: "var(--lcs-ink)", shape: "line" },
          ]}
        />
      </div>
      {Object.entries(methods).map(([name, { expected, measured, missed }]) => (
        <Panel key={name} title={name}>
          <table class="lcs-table" aria-label={name}>
            <thead>
              <tr>
                <th scope="col">Fitness</th>
                <th scope="col" colSpan={2} class="lcs-number">
                  Measured
                </th>
                <th scope="col" class="lcs-number">
                  Expected
                </th>
              </tr>
            </thead>
            <tbody>
              {fitness.map((score, row) => (
                <tr key={row}>
                  <th scope="row">
                    {"ABCDEF"[row]} <span>{formatNumber(score)}</span>
                  </th>
                  <td class="selection_pressure-bar">
                    <div>
                      <i style={{ width: along(measured[row] ?? 0) }} />
                      <b style={{ left: along(expected[row] ?? 0) }} />
                    </div>
                  </td>
                  <td class="lcs-number">{measured[row]?.toFixed(rounds > 1 ? 2 : 0)}</td>
                  <td class="lcs-number">{expected[row]?.toFixed(2)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div class="lcs-note">
            The best was left out in {missed} of {formatCount(rounds, "round")}.
          </div>
        </Panel>
      ))}
    </div>
  );
}
