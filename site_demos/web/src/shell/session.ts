/** One widget's demo inside Python; the other side is `site_demos.bridge.sessions`. */
import { type Runtime, runtime } from "../runtime/client";
import { deliver } from "./files";
import type { Problem, RunProgress, Snapshot, Texts } from "./model";
import { givingWayTo } from "./rehearsal";

/** Python turned the reader's input down. */
export class Refusal extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join("; "));
  }
}

type Request = { texts?: Texts } & Record<string, unknown>;

async function ask<Result>(python: Runtime, request: Request): Promise<Result> {
  if (request.texts) await deliver(python, request.texts);
  const reply = JSON.parse(await givingWayTo(python.call(JSON.stringify(request))));
  if (reply.problems) throw new Refusal(reply.problems);
  return reply.result;
}

let sessionCount = 0;

export class Session {
  /** Steps taken in Python, which may be more than were drawn. */
  steps = 0;
  #done: string | null = null;
  readonly #id = ++sessionCount;
  #generation: number | null = null;

  constructor(
    readonly widget: string,
    readonly python: Runtime = runtime,
  ) {}

  get alive(): boolean {
    return this.#generation === this.python.generation;
  }

  /** The settings as Python would write them, if it accepts them. */
  check(texts: Texts): Promise<Texts> {
    return ask(this.python, { operation: "check", widget: this.widget, texts });
  }

  async open(texts: Texts): Promise<Snapshot> {
    const snapshot = await this.ask<Snapshot>("open", { widget: this.widget, texts });
    this.#generation = this.python.generation;
    return this.#note(snapshot);
  }

  /** Brings back what a snapshot shows: the same settings and seed give the same run. */
  async replay({ texts, steps, done }: Snapshot, wanted: () => boolean): Promise<void> {
    if (!this.alive) await this.open(texts);
    else if (this.steps > steps) this.#note(await this.ask<RunProgress>("rewind"));
    // Some runs learn that they are over only when asked for one more step.
    while (!this.#done && (this.steps < steps || done)) {
      await this.advance(Math.max(1, steps - this.steps));
      if (!wanted()) return;
    }
  }

  /** Runs for one time slice, or `limit` steps if that is sooner. */
  async advance(limit: number): Promise<RunProgress> {
    return this.#note(await this.ask<RunProgress>("advance", { limit }));
  }

  async step(): Promise<Snapshot> {
    return this.#note(await this.ask<Snapshot>("step"));
  }

  /** Called when a run is to stand still. It matters to a session that works between slices. */
  interrupt(): void {}

  /** Calls an action, and draws nothing. */
  call<Result>(name: string, keywords: object = {}): Promise<Result> {
    return this.ask("call", { name, arguments: keywords });
  }

  ask<Result>(operation: string, parameters: object = {}): Promise<Result> {
    return ask(this.python, { operation, session: this.#id, ...parameters });
  }

  /** Gives the demo up, as after an error that may have left it half changed. */
  forget(): void {
    this.#generation = null;
  }

  async close(): Promise<void> {
    // If the worker dies meanwhile, the session has gone with it.
    if (this.alive) await this.ask("close").catch(() => {});
    this.forget();
  }

  #note<Progress extends RunProgress>(progress: Progress): Progress {
    this.steps = progress.steps;
    this.#done = progress.done;
    return progress;
  }
}
