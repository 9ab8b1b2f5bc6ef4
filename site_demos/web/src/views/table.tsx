import type { Props } from "#python/widgets/table";
import { Panel, PanelGrid } from "../components/Panel";
import { Confusion } from "../table/Confusion";
import { Downloads } from "../table/Downloads";
import { Progress } from "../table/Progress";
import { Rules } from "../table/Rules";
import { Source } from "../table/Source";
import { Trial } from "../table/Trial";

export default function TableLab(props: Props) {
  const { learning, result } = props.frame;
  return (
    <div class="table-lab">
      <Source {...props} />
      {learning && <Progress learning={learning} rules={result?.rules.length ?? null} />}
      {learning && (
        <Panel
          title="Read the rules"
          note={`${learning.finished ? "from all rows" : "from round 1 so far"}; the first that matches a row answers it`}
        >
          {result ? (
            <Rules result={result} />
          ) : (
            <div class="table-waiting">
              {props.state === "running"
                ? "The first rules are on their way."
                : "Press Run to learn them."}
            </div>
          )}
        </Panel>
      )}
      {result && (
        <>
          <PanelGrid>
            <Trial {...props} result={result} />
            <Confusion result={result} />
          </PanelGrid>
          <Downloads {...props} />
        </>
      )}
    </div>
  );
}
