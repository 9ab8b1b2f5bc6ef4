/** An example that the reader has opened: its editor, its commands and its results. */
import { render } from "preact";
import { Editor } from "./editor";
import type { ExampleElement } from "./index";
import { Playground } from "./playground";
import { type Outcome, python, restart, warmUp } from "./python";
import { Results, type Shown } from "./Results";

type State = "idle" | "loading" | "running" | "done" | "stopped" | "error";

const NOTHING: Shown = { output: "", error: "", charts: [] };

/** The one example that has the worker. */
let busy: Workbench | undefined;

export class Workbench {
  readonly editor: Editor;
  readonly #element: ExampleElement;
  readonly #results = document.createElement("div");
  readonly #playground: Playground | undefined;
  #shown = NOTHING;
  #frame = 0;
  /** Ends when the run under way is abandoned. */
  #run = new AbortController();

  constructor(element: ExampleElement, leaving: AbortSignal) {
    this.#element = element;
    const host = Object.assign(document.createElement("div"), { className: "lcs-example-editor" });
    element.querySelector(".highlight")?.replaceWith(host);
    element.append(this.#results);
    if (element.dataset.sequence === "playground") {
      this.#playground = new Playground(element, (code) => this.#load(code), leaving);
    }
    this.editor = new Editor(host, element.draft.code, {
      change: (code) => {
        element.draft.code = code;
        this.#playground?.edited();
      },
      run: () => this.run(),
    });
    this.#button("edit").hidden = true;
    this.#button("reset").hidden = false;
    if (element.draft.code !== element.draft.original) element.say("Your edited version");
    leaving.addEventListener("abort", () => {
      this.#abandon();
      python.stop();
      this.editor.close();
      render(null, this.#results);
    });
  }

  obey(command: string): void {
    if (command === "run") busy === this ? this.stop() : this.run();
    if (command === "reset") this.#load(this.#element.draft.original);
    if (command === "copy-link") this.#playground?.copyLink();
    if (command === "edit") {
      this.editor.focus();
      warmUp();
    }
  }

  async run(): Promise<void> {
    busy?.stop();
    busy = this;
    this.#run = new AbortController();
    const { signal } = this.#run;
    const sequence = this.#sequence();
    const examples = sequence.map((element) => ({
      code: element.draft.code,
      echo: "echo" in element.dataset,
    }));
    // The last results give way to the new ones without the page closing up in between.
    this.#results.style.minHeight = `${this.#results.offsetHeight}px`;
    this.#clear();
    this.#enter("loading", "Starting Python…");
    const unfollow = python.onProgress(({ stage, fraction }) => {
      const share = fraction < 1 ? ` ${10 * Math.floor(10 * fraction)}%` : "";
      if (!signal.aborted) this.#element.say(`${stage}…${share}`);
    });
    try {
      await python.start().finally(unfollow);
      signal.throwIfAborted();
      this.#enter("running", "Running…");
      const answer = await python.runExamples(JSON.stringify(examples), (text) =>
        this.#print(text),
      );
      signal.throwIfAborted();
      this.#finish(JSON.parse(answer), sequence);
    } catch (error) {
      if (signal.aborted) return;
      if (this.#element.dataset.state === "running") restart();
      this.#show({ error: `${(error as Error).message}\nPress Run to try again.` });
      this.#enter("error", "Python failed");
    }
    busy = undefined;
  }

  stop(): void {
    if (busy !== this) return;
    // A Python that is still loading has run nothing, and can be left to finish.
    if (this.#element.dataset.state === "running") restart();
    this.#abandon();
    this.#show({});
    this.#enter("stopped", "Stopped");
  }

  #abandon(): void {
    this.#run.abort();
    cancelAnimationFrame(this.#frame);
    if (busy === this) busy = undefined;
  }

  #finish({ failure, charts, patched }: Outcome, sequence: ExampleElement[]): void {
    // WebAssembly never gives memory back.
    if (patched || failure?.exhausted) restart();
    if (!failure) {
      this.#show({ charts });
      this.#enter("done", this.#shown.output ? "Finished" : "Finished, with no output");
      return;
    }
    const { text, line, place } = failure;
    const culprit = sequence[place ?? sequence.length - 1];
    culprit?.open().then((workbench) => workbench?.editor.mark(line));
    this.#show({ charts, error: text });
    const where = line ? ` on line ${line}` : "";
    this.#enter("error", `Error${where}${place === null ? "" : " of an earlier example"}`);
  }

  /** The examples that this one may build on, and then itself. */
  #sequence(): ExampleElement[] {
    const selector = `lcs-example[data-sequence="${this.#element.dataset.sequence}"]`;
    const all = [...document.querySelectorAll<ExampleElement>(selector)];
    return all.slice(0, all.indexOf(this.#element) + 1);
  }

  #load(code: string): void {
    this.stop();
    this.editor.replace(code);
    this.#clear();
    this.#enter("idle", "");
  }

  #clear(): void {
    this.editor.mark(null);
    this.#show(NOTHING);
  }

  /** However fast text comes, it is drawn once a frame. */
  #print(text: string): void {
    this.#shown = { ...this.#shown, output: this.#shown.output + text };
    this.#frame ||= requestAnimationFrame(() => this.#show({}));
  }

  #show(changes: Partial<Shown>): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#shown = { ...this.#shown, ...changes };
    render(<Results {...this.#shown} charted={this.#playground !== undefined} />, this.#results);
  }

  #enter(state: State, status: string): void {
    const underWay = state === "loading" || state === "running";
    this.#element.dataset.state = state;
    this.#element.say(status);
    this.#button("run").textContent = underWay ? "Stop" : "Run";
    if (!underWay) this.#results.style.minHeight = "";
  }

  #button(command: string): HTMLElement {
    return this.#element.querySelector(`[data-command="${command}"]`) as HTMLElement;
  }
}
