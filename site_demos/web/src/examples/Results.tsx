import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { type Chart, HistoryChart } from "./Charts";

export interface Shown {
  output: string;
  error: string;
  charts: Chart[];
}

/** Text that may scroll, and so must be within the keyboard's reach. */
function Printed({ label, text }: { label: "Output" | "Error"; text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="lcs-example-text" role="log" aria-live="off" aria-label={label} tabIndex={0}>
      {text}
    </div>
  );
}

/** What a run printed, how it failed, and the charts on offer. */
export function Results({ output, error, charts, charted }: Shown & { charted: boolean }) {
  // Unset until the reader chooses, and `null` for no chart. A choice holds for later runs.
  const [choice, choose] = useState<string | null>();
  const name = choice === undefined && charted ? charts[0]?.name : choice;
  const chosen = charts.find((chart) => chart.name === name);
  return (
    <>
      {output && <Printed label="Output" text={output} />}
      {error && <Printed label="Error" text={error} />}
      {charts.length > 0 && (
        <div class="lcs-example-charts">
          <div class="lcs-buttons">
            {charts.map((chart) => (
              <Button
                key={chart.name}
                pressed={chart === chosen}
                onPress={() => choose(chart === chosen ? null : chart.name)}
              >
                Chart of {chart.name}
              </Button>
            ))}
          </div>
          {chosen && <HistoryChart chart={chosen} />}
        </div>
      )}
    </>
  );
}
