import type { Props } from "#python/widgets/lab";
import { Button } from "../components/Button";
import { Complaint } from "../components/Complaint";
import { LineChart } from "../components/LineChart";
import { Panel, PanelGrid } from "../components/Panel";
import { chartsOf } from "../lab/charts";
import { Experiments } from "../lab/Experiments";
import { Files } from "../lab/Files";
import { Inspector } from "../lab/Inspector";
import { useLab } from "../lab/lab";
import { SummaryTable } from "../lab/SummaryTable";
import { LabSession } from "../lab/session";
import type { Controller } from "../shell/controller";

export const createSession = () => new LabSession();

export default function MultiplexerLab(props: Props & { controller: Controller }) {
  const { frame, values, texts, set, controller } = props;
  const lab = useLab(controller);
  const { inspection } = frame;
  const fetching = texts.inspect !== String(values.inspect);
  return (
    <div class="lcs-stack lab">
      {frame.file && (
        <div class="lcs-message">
          <span>
            This run goes on from {frame.file}. Its link and its script need that file too.
          </span>
          <Button onPress={() => controller.setUp()}>Put the file away</Button>
        </div>
      )}
      {frame.comparisons.map((comparison) => (
        <Panel
          key={comparison.title}
          title={comparison.title}
          note="mean of the runs, with a 95% confidence band"
        >
          <PanelGrid>
            {chartsOf(comparison).map((chart) => (
              <LineChart key={chart.xTitle} {...chart} />
            ))}
          </PanelGrid>
        </Panel>
      ))}
      <Panel
        title="Summary"
        note={fetching ? "fetching that run…" : "choose a run to see what it learnt"}
      >
        <SummaryTable
          summary={frame.summary}
          chosen={inspection?.number}
          onChoose={(run) => set("inspect", run)}
        />
      </Panel>
      {inspection && <Inspector run={inspection} />}
      <div>
        <Files frame={frame} texts={controller.model.texts} lab={lab} />
        <Complaint text={lab.complaint} />
        <Experiments lab={lab} controller={controller} />
      </div>
    </div>
  );
}
