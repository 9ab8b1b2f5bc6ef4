/** Runs under Node while the site is built: a JSON request a line in, a JSON reply a line out. */
import { createInterface } from "node:readline";
import katex from "katex";
import { render } from "preact-render-to-string";
import { Controller } from "./shell/controller";
import { Foot } from "./shell/Foot";
import { Head } from "./shell/Head";
import { firstModel, type Manifest } from "./shell/model";
import { Figure, loadView } from "./shell/parts";
import { Status } from "./shell/Status";

type Request = { manifest: Manifest; forPrint?: boolean } | { tex: string; display: boolean };

async function widget(manifest: Manifest, forPrint = false): Promise<string> {
  const { default: View } = await loadView(manifest.name);
  const model = firstModel(manifest);
  const part = { model, controller: new Controller(model, { draw() {}, showObstacle() {} }) };
  if (forPrint) {
    return render(
      <div class="lcs-print-figure">
        <Status model={{ ...model, previewing: false }} />
        <div class="lcs-figure">
          <Figure View={View} {...part} />
        </div>
      </div>,
    );
  }
  return render(
    <>
      <div class="lcs-head">
        <Head {...part} />
      </div>
      <div class="lcs-figure">
        <Figure View={View} {...part} />
      </div>
      <div class="lcs-foot">
        <Foot {...part} />
      </div>
    </>,
  );
}

function maths(tex: string, displayMode: boolean): string {
  return katex.renderToString(tex, {
    displayMode,
    trust: ({ command }) => command === "\\htmlClass",
    strict: (code: string) => (code === "htmlExtension" ? "ignore" : "error"),
  });
}

async function answer(request: Request): Promise<object> {
  try {
    return {
      result:
        "tex" in request
          ? maths(request.tex, request.display)
          : await widget(request.manifest, request.forPrint),
    };
  } catch (error) {
    return { error: String(error) };
  }
}

// Replies own the standard output.
console.log = console.error;
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(await answer(JSON.parse(line)))}\n`);
}
