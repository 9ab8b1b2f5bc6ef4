import type { RuleState } from "#python/lcs/systems/accuracy/records";
import { Bar } from "./Bars";
import { formatFixed } from "./format";
import { Symbols } from "./Symbols";
import { Table } from "./Table";

interface EstimateTableProps {
  label: string;
  rules: RuleState[];
  /** The rules after an update. Their numbers are shown, with the way that each one moved. */
  updated?: RuleState[] | undefined;
  /** The numbers of the rules to highlight. */
  current?: number[];
  /** For UCS, whose prediction and error are shares of a rule's answers. */
  shares?: boolean;
}

/** Rules of XCS or UCS with their estimates. */
export function EstimateTable({ label, rules, updated, current = [], shares }: EstimateTableProps) {
  const amount = (value: number) =>
    shares ? `${(100 * value).toFixed(0)}%` : formatFixed(value, 0);
  const columns = [
    { name: "prediction", title: shares ? "Right" : "Prediction", format: amount },
    { name: "error", title: "Error", format: amount },
    { name: "fitness", title: "Fitness", format: (value: number) => value.toFixed(2) },
  ] as const;
  const cells = (before: RuleState) => {
    const rule = updated?.find(({ number }) => number === before.number) ?? before;
    const estimates = columns.map(({ name, format }) => (
      <>
        {format(rule[name]) !== format(before[name]) && (
          <span class="lcs-note" title={`was ${format(before[name])}`}>
            {rule[name] > before[name] ? "↑" : "↓"}
          </span>
        )}
        {format(rule[name])}
        {name === "fitness" && <Bar share={rule.fitness} colour="best" />}
      </>
    ));
    return [<Symbols text={rule.rule} />, rule.numerosity, ...estimates];
  };
  return (
    <Table
      class="lcs-estimates"
      label={label}
      words={["Rule"]}
      numbers={["Copies", ...columns.map(({ title }) => title)]}
      rows={rules.map(cells)}
      current={rules.flatMap(({ number }, row) => (current.includes(number) ? row : []))}
    />
  );
}
