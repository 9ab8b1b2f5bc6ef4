import type { Props } from "#python/widgets/hero";
import { FitnessChart } from "../components/FitnessChart";
import { InputMap, score } from "../components/InputMap";
import { Panel } from "../components/Panel";
import { Symbols } from "../components/Symbols";

export default function Hero({ frame }: Props) {
  return (
    <div class="lcs-panels hero">
      <Panel title="Every input" note={<span class="hero-score">{score(frame.map)}</span>}>
        <InputMap map={frame.map} />
      </Panel>
      <div class="lcs-stack">
        <Panel title="The best rules" note="grey ones never answer">
          <div class="hero-rules">
            {frame.rules.map(([text, used], place) => (
              <Symbols key={place} text={text} muted={!used} />
            ))}
          </div>
        </Panel>
        <FitnessChart history={frame.history} maximum={2048} yTitle="Right answers" height={4.6} />
      </div>
    </div>
  );
}
