import type { Frame } from "#python/lab/figure";
import { Button } from "../components/Button";
import { chartsAsPng, chartsAsSvg } from "../components/chartImage";
import { offer } from "../components/download";
import { FileButton } from "../components/FileButton";
import type { Texts } from "../shell/model";
import { chartsOf } from "./charts";
import type { Lab } from "./lab";

const MOST_MEGABYTES = 20;

/** What the reader can take away, and bring back. */
export function Files({ frame, texts, lab }: { frame: Frame; texts: Texts; lab: Lab }) {
  const { inspection } = frame;
  const charts = () => frame.comparisons.flatMap(chartsOf);
  const exported = (kind: string) => () =>
    lab.consult(async (session) => {
      offer(`experiment.${kind}`, (await session.call<{ text: string }>("export", { kind })).text);
    });
  const exports = {
    CSV: exported("csv"),
    JSON: exported("json"),
    PNG: async () => offer("experiment.png", await chartsAsPng(charts())),
    SVG: () => offer("experiment.svg", chartsAsSvg(charts())),
    Python: exported("py"),
  };
  const save = () =>
    inspection &&
    lab.consult(async (session) =>
      offer(inspection.fileName, await session.runFile(inspection.key)),
    );

  async function resume(file: File) {
    const failure = `Cannot resume ${file.name}: `;
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      lab.complain(`${failure}the lab takes up to ${MOST_MEGABYTES} MB. Use lcs.load in Python.`);
      return;
    }
    const text = await file.text().catch(() => "");
    lab.switchTo((session) => session.resume({ name: file.name, text }, texts), failure);
  }

  return (
    <div class="lab-files">
      <div>
        <Button off={!inspection} onPress={save}>
          Save this run
        </Button>
        <FileButton label="Resume a saved run" accept=".json" onFile={resume} />
      </div>
      <div>
        <strong>Export</strong>
        {Object.entries(exports).map(([name, onPress]) => (
          <Button key={name} onPress={onPress}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
