import type { Props } from "#python/widgets/xcs_map";
import { EstimateTable } from "../components/EstimateTable";
import { Panel, PanelGrid } from "../components/Panel";
import { Stats } from "../components/Stats";
import { Symbols } from "../components/Symbols";

export default function XCSMap({ frame, values }: Props) {
  const { rules, condensed, ideal } = frame;
  const found = ideal.filter((text) => condensed.includes(text));
  const listed = rules.length < frame.distinct ? `the first ${rules.length}` : "all";
  return (
    <PanelGrid>
      <Panel title="Population" note={`${listed} by copies; ideal rules are highlighted`}>
        <EstimateTable
          label="The most numerous rules"
          rules={rules}
          current={rules.filter(({ rule }) => ideal.includes(rule)).map(({ number }) => number)}
          shares={values.system === "UCS"}
        />
      </Panel>
      <div>
        <Stats
          stats={[
            { label: "distinct rules", value: frame.distinct, note: `${frame.copies} with copies` },
            {
              label: "condensed rules",
              value: condensed.length,
              note: `${found.length} of the ${ideal.length} ideal ones`,
            },
          ]}
        />
        <Panel title="Condensed">
          <table class="lcs-table" aria-label="The condensed rules">
            <tbody>
              {condensed.map((text) => (
                <tr key={text}>
                  <td>
                    <Symbols text={text} />
                  </td>
                  <td class={ideal.includes(text) ? "lcs-right" : "lcs-note"}>
                    {ideal.includes(text) ? "✓ ideal" : "right, but not ideal"}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      </div>
    </PanelGrid>
  );
}
