import { useState } from "preact/hooks";
import type { RuleReport } from "#python/systems/rule_report";
import { formatPercent } from "./format";
import { InputPanel } from "./InputMap";
import { MultiplexerDiagram } from "./MultiplexerDiagram";
import { Panel } from "./Panel";
import { Symbols } from "./Symbols";

export interface Probe {
  input: number;
  choose: (input: number) => void;
}

/** The input under inspection, which the diagram, the map and the table share. */
export function useProbe(report: RuleReport): Probe {
  const [input, choose] = useState(0b01011010110);
  return { input: input % report.first.length, choose };
}

interface FigureProps {
  report: RuleReport;
  probe: Probe;
}

export function ProbePanel({ report, probe }: FigureProps) {
  const width = Math.log2(report.first.length);
  const place = report.first[probe.input] ?? -1;
  const rule = report.rules[place];
  const right = rule?.text.endsWith(String(report.answers[probe.input]));
  return (
    <Panel title="Try one input" note="press a bit to flip it">
      <MultiplexerDiagram
        addressBits={report.map.addressBits}
        bits={probe.input.toString(2).padStart(width, "0")}
        onToggle={(position) => probe.choose(probe.input ^ (1 << (width - 1 - position)))}
      />
      <div class="lcs-verdict" data-right={Boolean(right)}>
        <strong>{right ? "Right" : "Wrong"}</strong>
        {rule ? (
          <span>
            Rule {place + 1} answers: <Symbols text={rule.text} />
          </span>
        ) : (
          <span>No rule matches.</span>
        )}
      </div>
    </Panel>
  );
}

export function MapPanel({ report, probe }: FigureProps) {
  return <InputPanel map={report.map} highlighted={probe.input} onPick={probe.choose} />;
}

interface RuleSharesProps {
  report: RuleReport;
  probe?: Probe;
  label: string;
}

/** Rules in order, each with the share of all inputs that it is the first to match. */
export function RuleShares({ report, probe, label }: RuleSharesProps) {
  const largest = Math.max(1, ...report.rules.map(({ right, wrong }) => right + wrong));
  const width = (count: number) => ({ width: `${((100 * count) / largest).toFixed(1)}%` });
  return (
    <table class="lcs-rule-shares" aria-label={label}>
      <tbody>
        {report.rules.map(({ text, right, wrong }, place) => (
          <tr key={place} aria-current={probe && place === report.first[probe.input]}>
            <th scope="row">{place + 1}</th>
            <td>
              <Symbols text={text} muted={right + wrong === 0} />
            </td>
            {right + wrong === 0 ? (
              <td colSpan={2}>shadowed</td>
            ) : (
              <>
                <td>
                  <span role="img" aria-label={`${right} right, ${wrong} wrong`}>
                    <i style={width(right)} />
                    <i style={width(wrong)} />
                  </span>
                </td>
                <td>{formatPercent((right + wrong) / report.first.length)}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
