import type { Props, Try } from "#python/widgets/climbers";
import { formatCount } from "../components/format";
import { Panel } from "../components/Panel";
import { Symbols } from "../components/Symbols";

export default function Climbers({ frame, values }: Props) {
  const score = ({ number, fitness }: Try) =>
    values.goal === "ones" ? formatCount(fitness, "one") : `= ${number}`;
  return (
    <div class="climbers">
      {Object.entries(frame).map(([name, [now, tries]]) => (
        <Panel key={name} title={name}>
          <div class="climbers-now">
            <Symbols text={now.bits} /> <b>{score(now)}</b>
          </div>
          <div class="lcs-note">{tries.length ? "Tried, latest first" : "Nothing tried yet"}</div>
          <div class="climbers-tries">
            {tries.map((tried, age) => (
              <div key={age}>
                <Symbols text={tried.bits} marked={tried.changed} />
                <span>{score(tried)}</span>
                {tried.kept ? <b class="lcs-right">kept</b> : <span class="lcs-note">dropped</span>}
              </div>
            ))}
          </div>
        </Panel>
      ))}
    </div>
  );
}
