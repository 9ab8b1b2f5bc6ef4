import { useState } from "preact/hooks";
import type { RuleReport } from "#python/systems/rule_report";
import type { Props } from "#python/widgets/scs";
import { Button } from "../components/Button";
import { FitnessChart } from "../components/FitnessChart";
import { formatNumber } from "../components/format";
import { score } from "../components/InputMap";
import { Fold, Panel, PanelGrid } from "../components/Panel";
import { RuleEditor } from "../components/RuleEditor";
import { MapPanel, ProbePanel, RuleShares, useProbe } from "../components/RuleSetFigure";
import { Stats } from "../components/Stats";
import { Symbols } from "../components/Symbols";
import type { Outcome } from "../view";

export default function Scs({ frame, texts, set, act }: Props) {
  const { history, best, ideal } = frame;
  const probe = useProbe(best);
  const maximum = best.first.length;
  const stats = (["best", "mean", "worst"] as const).map((name) => ({
    label: `${name} fitness`,
    value: Math.round(history[name].at(-1) ?? 0),
    note: `of ${formatNumber(maximum)}`,
    colour: name,
  }));
  const lines = best.rules.map((rule) => rule.text);
  return (
    <>
      <PanelGrid>
        <div class="lcs-stack">
          <div>
            <Stats stats={stats} />
            <FitnessChart history={history} maximum={maximum} yTitle="Right answers" height={6.5} />
          </div>
          <MapPanel report={best} probe={probe} />
        </div>
        <div class="lcs-stack">
          <Panel title="The best rule set" note="with each rule’s share of the inputs">
            <RuleShares report={best} probe={probe} label="The best rule set" />
          </Panel>
          <Panel title="The ideal set" note="hidden from SCS; ✓ marks a find">
            <ul class="scs-ideal">
              {ideal.map((text) => (
                <li key={text}>
                  <Symbols text={text} />
                  {lines.includes(text) && (
                    <b role="img" aria-label="found">
                      {" "}
                      ✓
                    </b>
                  )}
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      </PanelGrid>
      <div class="lcs-folds">
        <Fold title="Follow one input">
          <ProbePanel report={best} probe={probe} />
        </Fold>
        <Desk key={maximum} lines={lines} texts={texts} set={set} act={act} />
      </div>
    </>
  );
}

/** Lets the reader change a copy of the best rules and score it. The run is not touched. */
function Desk({
  lines,
  texts,
  set,
  act,
}: { lines: string[] } & Pick<Props, "texts" | "set" | "act">) {
  const [outcome, setOutcome] = useState<Outcome<RuleReport>>();
  const text = texts.desk || lines.join("\n");
  const edit = (changed?: string) => {
    // An empty setting stands for the best rules, so an emptied box holds a space.
    set("desk", changed === "" ? " " : (changed ?? ""));
    setOutcome(undefined);
  };
  const submit = async () => {
    set("desk", text);
    setOutcome(await act<RuleReport>("score", { text }));
  };
  return (
    <Fold title="Edit these rules and score them">
      <PanelGrid>
        <div>
          <RuleEditor label="Rules to score" text={text} rows={lines.length} onEdit={edit} />
          <Button onPress={submit}>Score</Button>{" "}
          <Button onPress={() => edit()}>Copy the best again</Button>
        </div>
        <div aria-live="polite">
          {outcome?.error && <p class="lcs-wrong">{outcome.error}</p>}
          {outcome?.result && (
            <Panel title="Your rules" note={score(outcome.result.map)}>
              <RuleShares report={outcome.result} label="Your rules" />
            </Panel>
          )}
        </div>
      </PanelGrid>
    </Fold>
  );
}
