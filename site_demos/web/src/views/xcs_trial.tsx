import type { Frame, Props } from "#python/widgets/xcs_trial";
import { Bars } from "../components/Bars";
import { EstimateTable } from "../components/EstimateTable";
import { formatCount, formatNumber, spaced } from "../components/format";
import { Panel, PanelGrid } from "../components/Panel";
import { Symbols } from "../components/Symbols";

const STAGES = ["Match set", "Prediction array", "Action set", "Update", "GA"];
const [ARRAY, ACTION, UPDATE, GA] = [1, 2, 3, 4];

const OUTCOMES: Record<string, string> = {
  subsumed: "is absorbed by a more general rule",
  bred: "is a new child",
  copied: "gains a copy: a child equals it, or is absorbed by it",
  deleted: "loses a copy, to make room",
};

const whole = (value: number) => formatNumber(Math.round(value));

function parentsOf({ changes }: Frame): number[] {
  return changes.find(({ kind }) => kind === "bred" || kind === "copied")?.related ?? [];
}

function story(frame: Frame): string {
  const { match_set, predictions, action, explored } = frame.decision;
  const { payoff } = frame.update;
  const best = predictions.indexOf(Math.max(...predictions.map(Number)));
  const [mother, father] = parentsOf(frame);
  const choice = explored ? "explores: at random, it picks" : "takes the best,";
  const parents = mother === father ? "the highlighted rule, twice" : "the two highlighted rules";
  return (
    [
      `${formatCount(match_set.length, "rule matches", "rules match")}. Which action do the fit ones expect to pay?`,
      `Each action's predictions are averaged, weighted by fitness. Action ${best} promises most.`,
      `XCS ${choice} action ${action}. Its rules are the action set. What will the payoff be?`,
      `The answer is ${payoff ? "right" : "wrong"}, so the payoff is ${whole(payoff)}. Arrows mark the estimates that moved.`,
      `The GA draws parents by fitness: ${parents}. It breeds two children.`,
    ][frame.stage] ?? ""
  );
}

export default function XCSTrial({ frame }: Props) {
  const { stage } = frame;
  const { sensed, action, predictions, match_set } = frame.decision;
  const ranked = match_set.toSorted((one, other) => other.fitness - one.fitness);
  return (
    <div class="xcs_trial">
      <div class="xcs_trial-stages">
        {STAGES.map((name, index) => (
          <span key={name} aria-current={index === stage && "step"}>
            {name}
          </span>
        ))}
      </div>
      <div class="xcs_trial-story" role="status">
        <strong>
          Trial {whole(frame.trial)}, input <Symbols text={spaced(sensed)} />.
        </strong>{" "}
        {story(frame)}
      </div>
      <PanelGrid>
        {predictions.map((prediction, offered) => {
          const chosen = stage >= ACTION && offered === action;
          return (
            <div key={offered} class="xcs_trial-set" data-idle={stage >= ACTION && !chosen}>
              <Panel
                title={`Action ${offered}`}
                note={stage >= ACTION && (chosen ? "the action set" : "not chosen")}
              >
                <div class="xcs_trial-entry" data-hidden={stage < ARRAY}>
                  <Bars
                    label={`The prediction for action ${offered}`}
                    bars={[{ label: "Expected payoff", value: prediction ?? 0 }]}
                    maximum={Math.max(1_000, ...predictions.map(Number))}
                    format={whole}
                  />
                </div>
                <EstimateTable
                  label={`Matching rules with action ${offered}`}
                  rules={ranked.filter(({ rule }) => rule.endsWith(String(offered)))}
                  updated={stage >= UPDATE ? frame.update.after : undefined}
                  current={stage >= GA ? parentsOf(frame) : []}
                />
              </Panel>
            </div>
          );
        })}
        {stage >= GA && (
          <Panel title="Changes to the population" wide>
            {frame.changes.map(({ kind, rule }, index) => (
              <div key={index} class="xcs_trial-change">
                <Symbols text={rule.rule} /> {OUTCOMES[kind]}
              </div>
            ))}
          </Panel>
        )}
      </PanelGrid>
    </div>
  );
}
