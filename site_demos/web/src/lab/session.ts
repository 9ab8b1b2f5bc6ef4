/** The lab's session. Its demo only keeps the score: runs happen in a `Race`, and are stored. */
import type { RunProgress, Snapshot, Texts } from "../shell/model";
import { Refusal, Session } from "../shell/session";
import { type Checkpoint, type Entry, notebook, type SavedRun, VERSION } from "./notebook";
import { Pool } from "./pool";
import { Race } from "./race";

// In milliseconds.
const BETWEEN_FRAMES = 150;

interface Score extends RunProgress {
  title: string;
  status: string;
  waiting: string[];
}

/** Calls an action of another lab, so that a refusal leaves the present experiment as it is. */
async function aside<Result>(texts: Texts, action: string, keywords: object): Promise<Result> {
  const other = new Session("lab");
  await other.open(texts);
  return other.call<Result>(action, keywords).finally(() => other.close());
}

const NO_FILE =
  "this link goes on from a saved run, which a link cannot hold. " +
  "Open that file with Resume a saved run, or choose a preset";

/** The file that an experiment goes on from, if any, and its first checkpoint. */
async function startOf(texts: Texts): Promise<(Checkpoint & { name: string }) | undefined> {
  if (!texts.resumed) return undefined;
  const file = await notebook.file(texts.resumed);
  if (!file) throw new Refusal([{ setting: "", message: NO_FILE }]);
  return { name: file.name, ...(await aside<Checkpoint>(texts, "resume", { text: file.text })) };
}

export class LabSession extends Session {
  readonly #pool = new Pool();
  #entry: Entry | undefined;
  #race: Race | undefined;
  #start: Checkpoint | undefined;
  #progress: RunProgress = { steps: 0, done: null };
  /** It is the page's own example, which is not the reader's to keep. */
  #example = false;
  #written = false;
  #interrupts = 0;

  constructor() {
    super("lab");
  }

  /** The notebook entry that the figure shows. */
  get entryId(): string | undefined {
    return this.#entry?.id;
  }

  /** Begins a new experiment. The one before stays in the notebook. */
  override open(texts: Texts): Promise<Snapshot> {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const entry = {
      version: VERSION,
      id,
      changed: 0,
      texts,
      title: "",
      status: "",
      shelved: false,
    };
    return this.#begin(entry, []);
  }

  async reopen(entry: Entry): Promise<Snapshot> {
    if (entry.version > VERSION) {
      const message = "a later release stored this experiment; reload the page to open it";
      throw new Refusal([{ setting: "", message }]);
    }
    await this.#race?.rest();
    const snapshot = await this.#begin(
      { ...entry, shelved: false },
      await notebook.reports(entry.id),
    );
    await this.#write([]);
    return snapshot;
  }

  /** Begins an experiment of one run, which goes on from a file that `lcs.save` wrote. */
  async resume(file: SavedRun, form: Texts): Promise<Snapshot> {
    const texts = await aside<Texts>({}, "adopt", { text: file.text });
    notebook.hold(texts.resumed ?? "", file);
    // A link that waits for this file may have a budget of its own.
    const awaited = form.resumed === texts.resumed && form.resumed !== this.#entry?.texts.resumed;
    const snapshot = await this.open(awaited ? form : texts);
    await this.#write([]);
    return snapshot;
  }

  override async replay(snapshot: Snapshot, wanted: () => boolean): Promise<void> {
    if (this.#entry) {
      const example = this.#example;
      await this.#race?.rest();
      const entry = { ...this.#entry, texts: snapshot.texts };
      await this.#begin(entry, await notebook.reports(entry.id));
      this.#example = example;
    } else {
      await this.open(snapshot.texts);
      this.#example = snapshot.steps > 0;
    }
    while (this.#example && !this.#progress.done && wanted()) await this.advance();
  }

  override async advance(): Promise<RunProgress> {
    const interrupts = this.#interrupts;
    this.#race?.play();
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
    // A paused figure stands still. The last reports wait for whatever the reader does next.
    if (interrupts === this.#interrupts) await this.#gather();
    return this.#progress;
  }

  override async step(): Promise<Snapshot> {
    await this.#race?.step();
    await this.#gather();
    return this.ask("look");
  }

  override interrupt(): void {
    this.#interrupts += 1;
    this.#race?.rest();
  }

  /** The text of a file that `lcs.load` resumes. */
  async runFile(key: string): Promise<string> {
    await this.#race?.rest();
    const saved = (await notebook.saved(this.#entry?.id ?? "", key)) ?? this.#start?.saved;
    return (await this.call<{ text: string }>("run_file", { saved })).text;
  }

  override async close(): Promise<void> {
    await this.#race?.end();
    this.#pool.end();
    await super.close();
  }

  async #begin(entry: Entry, reports: string[]): Promise<Snapshot> {
    await aside(entry.texts, "accept", { reports });
    const start = await startOf(entry.texts);

    await this.#race?.end();
    if (this.#written && this.#entry && this.#entry.id !== entry.id) {
      const known = (await notebook.entries()).find(({ id }) => id === this.#entry?.id);
      if (known) await notebook.write({ ...known, shelved: true }, []);
    }
    const { texts } = await super.open(entry.texts);
    this.#entry = { ...entry, texts };
    this.#written = entry.changed > 0 || reports.length > 0;
    this.#example = false;
    this.#start = start;
    if (start) await this.call("name_file", { name: start.name });
    const { waiting } = await this.#accept(start ? [start.report, ...reports] : reports);
    this.#race = new Race(this.#pool, texts, waiting, {
      saved: async (key) => (await notebook.saved(entry.id, key)) ?? start?.saved,
      keep: (checkpoint) => this.#write([checkpoint]),
    });
    return this.ask("look");
  }

  async #gather(): Promise<void> {
    const before = this.#entry?.status;
    const { status } = await this.#accept(this.#race?.collect() ?? []);
    if (this.#written && status !== before) await this.#write([]);
  }

  async #accept(reports: string[]): Promise<Score> {
    const score = await this.call<Score>("accept", { reports });
    const { steps, done, title, status } = score;
    this.steps = steps;
    this.#progress = { steps, done };
    if (this.#entry) this.#entry = { ...this.#entry, title, status };
    return score;
  }

  async #write(checkpoints: Checkpoint[]): Promise<void> {
    if (!this.#entry) return;
    this.#written = true;
    await notebook.write({ ...this.#entry, changed: Date.now() }, checkpoints, this.#example);
  }
}
