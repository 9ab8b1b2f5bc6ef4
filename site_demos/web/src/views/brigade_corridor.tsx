import type { Props } from "#python/widgets/brigade_corridor";
import { formatStrength, highestStrength } from "../components/StrengthChart";
import { Symbols } from "../components/Symbols";

export default function BrigadeCorridor({ frame, values }: Props) {
  // A scale that is fixed from the start lets the bars be seen to grow.
  const settled = values.bid_rate ? values.reward / values.bid_rate : 0;
  const full = Math.max(settled, highestStrength(frame));
  return (
    <div class="brigade_corridor">
      {frame.rules.map(({ text, strengths }, cell) => {
        const strength = strengths.at(-1) ?? 0;
        return (
          <div key={text}>
            <div class="brigade_corridor-column">
              <strong>{formatStrength(strength)}</strong>
              <i style={{ height: `${((7 * strength) / full).toFixed(3)}rem` }} />
            </div>
            <div class="brigade_corridor-cell">{cell ? "→" : "start →"}</div>
            <Symbols text={text.replaceAll(" ", "")} />
          </div>
        );
      })}
      <div>
        <div class="brigade_corridor-column" />
        <div class="brigade_corridor-cell brigade_corridor-goal">goal</div>
        <span class="lcs-right">+{formatStrength(values.reward)}</span>
      </div>
    </div>
  );
}
