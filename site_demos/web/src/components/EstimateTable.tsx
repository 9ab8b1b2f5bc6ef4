import type { Estimates } from "#python/systems/accuracy_demo";
import { Bar } from "./Bars";
import { Symbols } from "./Symbols";

interface EstimateTableProps {
  label: string;
  rules: Estimates[];
  /** The rules after an update. Their numbers are shown, with the way that each one moved. */
  updated?: Estimates[] | undefined;
  /** The numbers of the rules to highlight. */
  current?: number[];
  /** For UCS, whose prediction and error are shares of a rule's answers. */
  shares?: boolean;
}

/** Rules of XCS or UCS with their estimates. */
export function EstimateTable({ label, rules, updated, current = [], shares }: EstimateTableProps) {
  const amount = (value: number) => (shares ? `${(100 * value).toFixed(0)}%` : value.toFixed(0));
  const columns = [
    { name: "prediction", title: shares ? "Right" : "Prediction", format: amount },
    { name: "error", title: "Error", format: amount },
    { name: "fitness", title: "Fitness", format: (value: number) => value.toFixed(2) },
  ] as const;
  return (
    <table class="lcs-table lcs-estimates" aria-label={label}>
      <thead>
        <tr>
          <th>Rule</th>
          <th class="lcs-number">Copies</th>
          {columns.map(({ title }) => (
            <th key={title} class="lcs-number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rules.map((before) => {
          const rule = updated?.find(({ number }) => number === before.number) ?? before;
          return (
            <tr key={rule.number} aria-current={current.includes(rule.number)}>
              <td>
                <Symbols text={rule.text} />
              </td>
              <td class="lcs-number">{rule.numerosity}</td>
              {columns.map(({ name, format }) => (
                <td key={name} class="lcs-number">
                  {format(rule[name]) !== format(before[name]) && (
                    <span class="lcs-note" title={`was ${format(before[name])}`}>
                      {rule[name] > before[name] ? "↑" : "↓"}
                    </span>
                  )}
                  {format(rule[name])}
                  {name === "fitness" && <Bar share={rule.fitness} colour="best" />}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
