import type { Props } from "#python/widgets/table";
import { Panel } from "../components/Panel";
import { Confusion } from "../table/Confusion";
import { Downloads } from "../table/Downloads";
import { Progress } from "../table/Progress";
import { Rules } from "../table/Rules";
import { Source } from "../table/Source";
import { Trial } from "../table/Trial";

export default function TableLab(props: Props) {
  const { learning, result } = props.frame;
  return (
    <div class="lcs-stack table-lab">
      <div class="lcs-stack">
        {learning && <Progress learning={learning} rules={result?.rules.length ?? null} />}
        <Panel
          title="Read the rules"
          note={
            learning &&
            `${learning.finished ? "from all rows" : "from round 1 so far"}; the first that matches a row answers it`
          }
        >
          {result ? (
            <Rules result={result} />
          ) : (
            <div class="table-waiting">
              {props.state === "running"
                ? "The first rules are on their way."
                : learning
                  ? "Press Run to learn them."
                  : "Mend the table to learn from it."}
            </div>
          )}
        </Panel>
      </div>
      <div class="lcs-stack">
        <Source {...props} />
      </div>
      {result && (
        <>
          <Trial {...props} result={result} />
          <Confusion result={result} />

          <div class="lcs-wide">
            <Downloads {...props} />
          </div>
        </>
      )}
    </div>
  );
}
