import type { Frame, News, Props } from "#python/widgets/discovery";
import { Bar } from "../components/Bars";
import { soundness } from "../components/census";
import { paint } from "../components/colours";
import { formatCount, formatNumber, formatPercent, spaced } from "../components/format";
import { InputMap } from "../components/InputMap";
import { Legend } from "../components/Legend";
import { Panel, PanelGrid } from "../components/Panel";
import { Scroller } from "../components/Scroller";
import { Symbols } from "../components/Symbols";
import { AccuracyChart, RuleCountChart } from "../components/TrainingCharts";

export default function Discovery({ frame, values }: Props) {
  const { curves, rules, ideal, trial } = frame;
  const strongest = Math.max(...rules.map((rule) => rule.strength));
  const found = rules.filter((rule) => ideal.includes(rule.text)).length;
  const shared = { step: curves.step, trials: values.trials, height: 3.6 };
  return (
    <PanelGrid>
      <Panel title="All 64 inputs" note={`${formatPercent(curves.accuracy.at(-1) ?? 0)} right`}>
        <InputMap map={frame.map} highlighted={trial?.input ? parseInt(trial.input, 2) : -1} />
        <Outcome trial={trial} />
      </Panel>
      <Panel title="Births and deaths" note="the latest, within ten trials">
        <div class="discovery-news">
          {frame.news.map((news, index) => (
            <NewsLine key={index} news={news} />
          ))}
          {frame.news.length === 0 && <span class="lcs-note">None.</span>}
        </div>
      </Panel>
      <AccuracyChart
        {...shared}
        series={[{ label: "accuracy", colour: "best", y: curves.accuracy }]}
      />
      <RuleCountChart {...curves} {...shared} size={values.size} />
      <Panel
        title="The population"
        note={`${formatCount(rules.length, "distinct rule")}, strongest first; ${found} of the 8 ideal ones (✓)`}
        wide
      >
        <Legend
          entries={[
            { label: "strength of an always-right rule", paint: paint("right"), shape: "box" },
            { label: "of a sometimes-wrong one", paint: paint("wrong"), shape: "box" },
          ]}
        />
        <Scroller class="discovery-rules" label="The rules">
          {rules.map((rule) => (
            <div key={rule.text} data-newborn={frame.newborn.includes(rule.text)}>
              <Symbols text={rule.text} />
              <span class="lcs-note">
                {rule.copies > 1 && `×${rule.copies}`}
                {ideal.includes(rule.text) && <b class="lcs-right"> ✓</b>}
              </span>
              <Bar share={rule.strength / strongest} colour={soundness(rule)} />
            </div>
          ))}
        </Scroller>
      </Panel>
    </PanelGrid>
  );
}

function Outcome({ trial }: Pick<Frame, "trial">) {
  if (!trial) return <div class="lcs-verdict discovery-outcome">No trial yet.</div>;
  return (
    <div class="lcs-verdict discovery-outcome" data-right={trial.solved}>
      <strong>{trial.solved ? "Right" : "Wrong"}</strong>
      {trial.input ? (
        <span>
          Asked <Symbols text={spaced(trial.input)} />, it said {trial.answer}.
        </span>
      ) : (
        <span>No rule matched.</span>
      )}
    </div>
  );
}

function NewsLine({ news: { step, kind, rule, related, input } }: { news: News }) {
  const born = kind === "covered" || kind === "bred";
  const causes: Record<string, [string, string[]]> = {
    covered: ["covers", [spaced(input ?? "")]],
    bred: ["from", related],
    replaced: [related.length ? "makes room for" : "is over the cap", related],
  };
  const [cause, others] = causes[kind] ?? ["is bankrupt", []];
  return (
    <div>
      <span class="lcs-note">{formatNumber(step)}</span>
      <b>{born ? "born" : "died"}</b>
      <span>
        <Symbols text={rule} muted={!born} /> <span class="lcs-note">{cause}</span>{" "}
        <span class="discovery-related">
          {others.map((text, index) => (
            <span key={index}>
              {index > 0 && <span class="lcs-note"> and </span>}
              <Symbols text={text} />
            </span>
          ))}
        </span>
      </span>
    </div>
  );
}
