/** What a widget does. Commands change the model; work in Python is queued, one job at a time. */
import { copied } from "../components/clipboard";
import { runtime } from "../runtime/client";
import type { Outcome } from "../view";
import { withoutFiles } from "./files";
import { linkWith, readLink } from "./link";
import { type Changes, HeldFiles, tooLarge, touched } from "./loading";
import { differences, isEmpty, type Model, type Snapshot, type Speed, type Texts } from "./model";
import { Pacer } from "./pacer";
import { Refusal, Session } from "./session";
import { UndoHistory } from "./undo";

// All in milliseconds.
const REST = 16;
const BETWEEN_FRAMES = 70;
const LONGEST_PAUSE = 50;

const AFRESH: Partial<Model> = { previewing: false, needsRestart: false, problems: [] };

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export interface Page {
  draw(model: Model): void;
  /** Takes the reader to whatever blocks a run. */
  showObstacle(): void;
}

export class Controller {
  #model: Model;
  readonly #page: Page;
  #session: Session;
  #queue: Promise<unknown> = Promise.resolve();
  /** Goes up to end the loop of the current run. */
  #turn = 0;
  #closed = false;
  #loadedGeneration: number | null = null;
  #uncheckedLink: Texts = {};
  /** The form as it was last sent to Python. */
  #applied: Texts;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #wasRunning = false;
  /** Tells a failed `load` whether the failure ended by Retry. */
  #afterFailure: ((retried: boolean) => void) | undefined;
  readonly #files = new HeldFiles();
  readonly history: UndoHistory;

  constructor(model: Model, page: Page) {
    this.#model = model;
    this.#page = page;
    this.history = new UndoHistory(model.manifest);
    this.#session = new Session(model.manifest.name);
    this.#applied = model.texts;
  }

  get model(): Model {
    return this.#model;
  }

  /** Puts a widget's own kind of session in place of the usual one, before any work is done. */
  adopt(session: Promise<Session | undefined>): void {
    this.#queue = session.then((own) => {
      this.#session = own ?? this.#session;
    });
  }

  followLink(): void {
    const { id, first, files } = this.#model.manifest;
    const link = differences(readLink(id), first.texts);
    if (isEmpty(link)) return;
    const stranger = Object.keys(link).find(
      (name) => !Object.hasOwn(first.texts, name) || Object.hasOwn(files, name),
    );
    if (stranger !== undefined) {
      this.#dropLink(`there is no setting “${stranger.slice(0, 60)}”`);
      return;
    }
    this.#uncheckedLink = link;
    this.#change({ texts: { ...first.texts, ...link }, linked: true });
  }

  wake(): void {
    const { awake, loading, failure } = this.#model;
    if (!awake && !loading && !failure) this.#enqueue(() => this.#apply());
  }

  async run(): Promise<void> {
    const { running, manifest } = this.#model;
    if (running || !manifest.run) return;
    const turn = ++this.#turn;
    this.#change({ running: true, failure: "" });
    if (await this.#enqueue(() => this.#prepare())) await this.#play(turn, manifest.run.pace);
    if (turn === this.#turn) this.#change({ running: false });
  }

  async pause(): Promise<void> {
    if (!this.#model.running) return;
    const turn = ++this.#turn;
    this.#session.interrupt();
    // Wait briefly for the slice under way, so that a paused figure stands still.
    await Promise.race([this.#enqueue(() => this.#catchUp()), sleep(LONGEST_PAUSE)]);
    if (turn === this.#turn) this.#change({ running: false });
  }

  step(): void {
    this.#halt();
    this.#enqueue(async () => {
      const { previewing, snapshot } = this.#model;
      // A quick second click must not start a finished run again.
      if (snapshot.done && !previewing && !this.#model.needsRestart) return;
      if ((await this.#prepare()) && !this.#model.snapshot.done) {
        this.#show(await this.#session.step());
      }
    });
  }

  /** Goes back to step 0, with the settings in the form. */
  restart(): void {
    this.#halt();
    this.#enqueue(async () => {
      await this.#apply();
      await this.#open();
    });
  }

  /** Takes back the changes that would need a restart. */
  keepRun(): void {
    this.#applied = this.#model.snapshot.texts;
    this.#change({ texts: this.#applied, needsRestart: false, problems: [] });
  }

  retry(): void {
    this.#afterFailure?.(true);
    this.#change({ failure: "" });
    if (this.#wasRunning) this.run();
    else this.#enqueue(() => this.#apply());
  }

  /** Changes settings. A delay lets the reader finish typing before they are judged. */
  set(changes: Texts, delay = 0): void {
    const { texts, manifest } = this.#model;
    const names = Object.keys(differences(changes, texts));
    if (names.some((name) => !manifest.live.includes(name))) this.#halt();
    this.#change({ texts: { ...texts, ...changes }, notice: "", shared: null });
    clearTimeout(this.#typing);
    const apply = () => this.#enqueue(() => this.#apply());
    if (delay) this.#typing = setTimeout(apply, delay);
    else apply();
  }

  /**
   * Sets the figure up completely: the page's defaults and these texts, at step 0, with no run,
   * file or pending edit left. Resolves once the figure shows it.
   */
  async setUp(changes: Texts = {}): Promise<void> {
    const texts = { ...this.#model.manifest.first.texts, ...changes };
    this.#halt();
    clearTimeout(this.#typing);
    this.#uncheckedLink = {};
    this.#applied = texts;
    this.#change({ texts, needsRestart: false, problems: [], notice: "", shared: null });
    await this.#enqueue(async () => {
      await this.#open(texts);
      this.#change({ linked: false });
      this.#files.keepOnly(texts);
    });
  }

  /** Returns the settings to the page's own, but keeps the reader's files. */
  restoreDefaults(): void {
    const { manifest, texts } = this.#model;
    const names = Object.keys(withoutFiles(manifest, texts));
    this.set(Object.fromEntries(names.map((name) => [name, manifest.first.texts[name] ?? ""])));
  }

  /** Returns to the figure as it was before the last change to the reader's work. */
  undo(): void {
    const { manifest, texts, snapshot } = this.#model;
    this.history.undo(texts, (earlier) => {
      const form = { ...manifest.first.texts, ...earlier };
      const changed = Object.keys(differences(form, snapshot.texts));
      // A run goes on if it can.
      if (changed.every((name) => manifest.live.includes(name))) this.set(form);
      else this.setUp(earlier);
    });
  }

  /** See `ViewProps.load`. */
  async load(changes: Changes): Promise<Outcome<void>> {
    const { manifest } = this.#model;
    const error = tooLarge(manifest, changes);
    if (error) return { error };
    const given = () => this.#files.asTexts(manifest, changes);
    const outcome = await (touched(manifest, changes).every((name) => manifest.live.includes(name))
      ? this.consult(async (session) => {
          const texts = await given();
          const snapshot = await session.ask<Snapshot>("update", { texts });
          this.#applied = { ...this.#applied, ...texts };
          this.#show(snapshot, { texts: { ...this.#model.texts, ...texts }, shared: null });
        })
      : this.switchTo(async (session) => session.open({ ...this.#applied, ...(await given()) })));
    this.#queue = this.#queue.then(() => this.#files.keepOnly(this.#model.snapshot.texts));
    if (!this.#model.failure) return outcome;
    const retried = await new Promise<boolean>((resolve) => {
      this.#afterFailure?.(false);
      this.#afterFailure = resolve;
    });
    return retried ? this.load(changes) : outcome;
  }

  setSpeed(speed: Speed): void {
    this.#change({ speed });
  }

  act<Result>(name: string, keywords: object = {}): Promise<Outcome<Result>> {
    return this.consult(async (session) => {
      const reply = await session.ask<{ record: Result; snapshot: Snapshot }>("act", {
        name,
        arguments: keywords,
      });
      this.#show(reply.snapshot);
      return reply.record;
    });
  }

  /** Runs a job on the session, once that holds what the figure shows. */
  consult<Result>(job: (session: Session) => Promise<Result>): Promise<Outcome<Result>> {
    return this.#attempt(async () => {
      await this.#apply();
      await this.#revive();
      return job(this.#session);
    });
  }

  /** Shows another run, which the job opens, and puts its settings in the form. */
  switchTo(job: (session: Session) => Promise<Snapshot>): Promise<Outcome<void>> {
    this.#halt();
    return this.#attempt(async () => {
      const snapshot = await job(this.#session);
      this.#applied = snapshot.texts;
      this.#show(snapshot, { ...AFRESH, texts: snapshot.texts, shared: null });
    });
  }

  copyLink(): void {
    const { manifest, texts, snapshot, needsRestart, problems } = this.#model;
    const shown = needsRestart || problems.length ? snapshot.texts : texts;
    const url = this.#linkTo(shown);
    url.hash = `widget-${manifest.id}`;
    this.#copy("link", url.href);
  }

  async copyScript(): Promise<void> {
    const script = await this.#enqueue(async () => {
      await this.#apply();
      await this.#revive();
      return this.#session.ask<string>("script");
    });
    if (script) await this.#copy("script", script);
  }

  close(): void {
    this.#closed = true;
    this.#turn += 1;
    this.#session.interrupt();
    clearTimeout(this.#typing);
    this.#queue.then(() => this.#session.close()).then(() => this.#files.keepOnly({}));
  }

  #linkTo(texts: Texts): URL {
    const { manifest } = this.#model;
    return linkWith(manifest.id, differences(withoutFiles(manifest, texts), manifest.first.texts));
  }

  #change(changes: Partial<Model>): void {
    if (changes.texts && !changes.linked) this.history.note(this.#model.texts, changes.texts);
    this.#model = { ...this.#model, ...changes };
    if (!this.#model.failure) this.#afterFailure?.(false);
    if (!this.#closed) this.#page.draw(this.#model);
  }

  #halt(): void {
    this.#turn += 1;
    this.#session.interrupt();
    this.#change({ running: false, failure: "" });
    if (this.#session.alive) this.#enqueue(() => this.#catchUp());
  }

  /** Queues a job whose refusal is for the view to show. */
  async #attempt<Result>(job: () => Promise<Result>): Promise<Outcome<Result>> {
    this.#change({ failure: "" });
    const outcome = await this.#enqueue(async (): Promise<Outcome<Result>> => {
      try {
        return { result: await job() };
      } catch (error) {
        if (error instanceof Refusal) return { error: error.message };
        throw error;
      }
    });
    return outcome ?? { error: "Python could not answer." };
  }

  /** Runs a job once Python is up and earlier jobs are over. Gives nothing if it fails. */
  #enqueue<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
    const result = this.#queue.then(async () => {
      if (this.#closed || this.#model.failure) return undefined;
      try {
        await this.#load();
        return this.#closed ? undefined : await job();
      } catch (error) {
        this.#turn += 1;
        this.#session.interrupt();
        this.#wasRunning = this.#model.running;
        if (error instanceof Refusal) {
          this.#change({ problems: error.problems, running: false });
          this.#page.showObstacle();
        } else {
          this.#session.forget();
          const failure = (error instanceof Error && error.message) || String(error);
          this.#change({ failure, running: false, loading: null });
        }
        return undefined;
      }
    });
    this.#queue = result;
    return result;
  }

  async #load(): Promise<void> {
    const started = runtime.start();
    if (this.#loadedGeneration === runtime.generation) return started;
    this.#change({ loading: { fraction: 0, stage: "Loading Python" } });
    await started.finally(runtime.onProgress((loading) => this.#change({ loading })));
    await this.#checkLink();
    await this.#apply();
    this.#loadedGeneration = runtime.generation;
    this.#change({ loading: null, awake: true });
  }

  async #checkLink(): Promise<void> {
    const defaults = this.#model.manifest.first.texts;
    try {
      await this.#session.check({ ...defaults, ...this.#uncheckedLink });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Whatever the reader typed while Python loaded stays.
      const typed = differences(this.#model.texts, { ...defaults, ...this.#uncheckedLink });
      this.#change({ texts: { ...defaults, ...typed } });
      this.#dropLink(error.message);
    }
    this.#uncheckedLink = {};
  }

  #dropLink(reason: string): void {
    this.#change({
      notice: `This link cannot be used: ${reason}. The default settings are shown instead.`,
      linked: false,
    });
    this.#writeLink();
  }

  #writeLink(): void {
    const url = this.#linkTo(this.#model.snapshot.texts);
    if (!this.#closed && url.href !== location.href) history.replaceState(history.state, "", url);
  }

  #show(snapshot: Snapshot, changes: Partial<Model> = {}): void {
    const changed = !isEmpty(differences(snapshot.texts, this.#model.snapshot.texts));
    this.#session.steps = snapshot.steps;
    this.#change({ snapshot, ...changes });
    if (changed) this.#writeLink();
  }

  /** Brings the figure in line with the form, unless that would discard a run. */
  async #apply(): Promise<void> {
    const { texts, manifest } = this.#model;
    if (texts === this.#applied) return;
    try {
      const changes = differences(await this.#session.check(texts), this.#model.snapshot.texts);
      const entries = Object.entries(changes);
      const live = entries.filter(([name]) => manifest.live.includes(name));
      const fresh = live.length < entries.length;
      const begun = !this.#model.previewing && this.#model.snapshot.steps > 0;
      if (fresh && !begun) await this.#open(texts);
      else if (live.length) {
        await this.#revive();
        this.#show(await this.#session.ask("update", { texts: Object.fromEntries(live) }));
      }
      this.#change({ needsRestart: fresh && begun, problems: [], linked: false });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#change({ needsRestart: false, problems: error.problems });
    }
    this.#applied = texts;
  }

  async #open(texts = this.#applied): Promise<void> {
    const snapshot = await this.#session.open(texts);
    this.#show(snapshot, AFRESH);
  }

  /** Makes sure that Python holds what the figure shows: a preview, or a lost worker's run. */
  async #revive(): Promise<void> {
    if (!this.#session.alive) await this.#session.replay(this.#model.snapshot, () => !this.#closed);
  }

  async #catchUp(): Promise<void> {
    if (this.#session.alive && this.#session.steps !== this.#model.snapshot.steps) {
      this.#show(await this.#session.ask("look"));
    }
  }

  /** Readies the session for its next step, or shows why it cannot take one. */
  async #prepare(): Promise<boolean> {
    await this.#apply();
    const { problems, needsRestart, previewing, snapshot } = this.#model;
    if (problems.length || (needsRestart && !snapshot.done)) {
      this.#page.showObstacle();
      return false;
    }
    if (previewing || snapshot.done) await this.#open();
    else await this.#revive();
    return true;
  }

  async #play(turn: number, pace: number): Promise<void> {
    const pacer = new Pacer(pace);
    let drawn = 0;
    const slice = async (due: number) => {
      if (turn !== this.#turn) return false;
      await this.#revive();
      if (turn !== this.#turn) return false;
      const before = this.#session.steps;
      const { steps, done } = await this.#session.advance(due);
      pacer.spend(steps - before);
      const behind = steps - before < due;
      // Frames take time from the engine, so a busy run gets fewer of them.
      if (done || !behind || performance.now() - drawn > BETWEEN_FRAMES) {
        this.#show(await this.#session.ask("look"));
        drawn = performance.now();
      }
      return behind;
    };
    while (turn === this.#turn && !this.#model.snapshot.done) {
      const due = pace ? pacer.due(this.#model.speed) : Number.MAX_SAFE_INTEGER;
      const behind = due > 0 && (await this.#enqueue(() => slice(due)));
      if (!behind) await sleep(REST);
    }
  }

  async #copy(kind: "link" | "script", text: string): Promise<void> {
    const shared = { kind, text, copied: await copied(text) };
    this.#change({ shared });
  }
}
