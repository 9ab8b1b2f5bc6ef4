/** What a widget does. Commands change the model; work in Python is queued, one job at a time. */
import { copied } from "../components/clipboard";
import { runtime } from "../runtime/client";
import type { Derived, Outcome } from "../view";
import { withoutFiles } from "./files";
import { linkWith, readLink, readStep } from "./link";
import { type Changes, foreseen, HeldFiles, tooLarge, touched } from "./loading";
import { differences, isEmpty, type Model, type Snapshot, type Speed, type Texts } from "./model";
import { Pacer } from "./pacer";
import { nearest, Recording } from "./recording";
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
  /** The form as it stands at the head of the queue. */
  #form: Texts;
  /** The edits that wait in the queue, oldest first. */
  readonly #edits = new Set<Texts>();
  #recording = new Recording();
  /** Python has taken steps that the figure does not show. */
  #undrawn = false;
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
    this.#form = this.#applied = model.texts;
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

  /** Shows the figure that the page's address describes. */
  followLink(): void {
    const { id, first, files, run } = this.#model.manifest;
    const link = differences(readLink(id), first.texts);
    const steps = run?.repeatable ? readStep(id) : 0;
    if (isEmpty(link) && !steps) return;
    const stranger = Object.keys(link).find(
      (name) => !Object.hasOwn(first.texts, name) || Object.hasOwn(files, name),
    );
    if (stranger !== undefined) {
      this.#dropLink(`there is no setting “${stranger.slice(0, 60)}”`);
      return;
    }
    this.#uncheckedLink = link;
    this.#form = { ...first.texts, ...link };
    this.#change({ texts: this.#form, linked: true });
    this.wake();
    if (steps) this.#goTo(steps, { previewing: true });
  }

  wake(): void {
    const { awake, loading, failure } = this.#model;
    if (!awake && !loading && !failure) this.#enqueue(() => this.#apply());
  }

  async run(): Promise<void> {
    const { running, manifest } = this.#model;
    if (running || !manifest.run) return;
    const turn = ++this.#turn;
    this.#change({ running: true, failure: "", shared: null, ...this.#leavingPreview });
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
      await this.#apply();
      const { previewing, snapshot } = this.#model;
      // A quick second click must not start a finished run again.
      if (snapshot.done && !previewing && !this.#model.needsRestart) return;
      if ((await this.#prepare({ fromPreview: true })) && !this.#model.snapshot.done) {
        this.#show(await this.#session.step(), { previewing: false });
      }
    });
  }

  /** Shows another point of the run, from which Run and Step go on. */
  seek(steps: number): void {
    this.#halt();
    const { snapshot, furthest, stops } = this.#model;
    const near = nearest(steps, snapshot, furthest, ...this.#recording.snapshots);
    const show = () => this.#change({ snapshot: near, previewing: false });
    if (stops) {
      this.#then(show);
      return;
    }
    // A live setting may have changed since the run was at its furthest.
    if (isEmpty(differences(near.texts, snapshot.texts))) show();
    this.#goTo(steps, { previewing: false });
  }

  /** Keeps a run's curves in the charts, or none. */
  pin(pinned: Snapshot | null): void {
    this.#change({ pinned });
  }

  /** Goes back to step 0, with the settings in the form. */
  restart(): void {
    this.#halt({ seeking: null });
    this.#enqueue(async () => {
      await this.#apply();
      await this.#open();
    });
  }

  /** Takes back the changes that would need a restart. */
  keepRun(): void {
    this.#edit(this.#model.snapshot.texts, { needsRestart: false, problems: [] })();
    this.#then(() => {
      this.#applied = this.#form;
    });
  }

  retry(): void {
    this.#afterFailure?.(true);
    this.#change({ failure: "" });
    if (this.#wasRunning) this.run();
    else this.#enqueue(() => this.#apply());
  }

  /** Changes settings. A delay lets the reader finish typing before they are judged. */
  set(changes: Derived<Texts>, delay = 0): void {
    const { texts, manifest } = this.#model;
    let given = this.#derive(changes, texts);
    const names = Object.keys(differences(given, texts));
    if (names.some((name) => !manifest.live.includes(name))) this.#halt(this.#leavingPreview);
    const take = this.#edit(given);
    if (typeof changes === "function") {
      this.#enqueue(async () => {
        await this.#apply();
        given = this.#derive(changes, this.#form);
      });
    }
    take(() => given);
    clearTimeout(this.#typing);
    if (delay) this.#typing = setTimeout(() => this.#settle(), delay);
    else this.#settle();
  }

  /**
   * Sets the figure up completely: the page's defaults and these texts, at step 0, with no run,
   * file or pending edit left. Resolves once the figure shows it.
   */
  async setUp(changes: Texts = {}): Promise<void> {
    const texts = { ...this.#model.manifest.first.texts, ...changes };
    this.#halt({ seeking: null });
    clearTimeout(this.#typing);
    this.#edit(texts, { needsRestart: false, problems: [] })();
    await this.#enqueue(async () => {
      this.#applied = this.#form;
      await this.#open();
      this.#change({ setUps: this.#model.setUps + 1 });
      this.#files.keepOnly(texts);
    });
  }

  /** Returns to the figure that the page opened with, but keeps the reader's files. */
  restoreDefaults(): void {
    const { manifest, texts } = this.#model;
    const files = differences(texts, withoutFiles(manifest, texts));
    this.setUp(files);
    const { first, ownSession } = manifest;
    if (!first.steps || ownSession) return;
    this.#enqueue(async () => {
      if (isEmpty(differences(this.#model.snapshot.texts, first.texts))) {
        this.#show(first, { previewing: true });
      }
    });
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
  async load(derived: Derived<Changes>): Promise<Outcome<void>> {
    const { manifest, texts } = this.#model;
    let changes = this.#derive(derived, texts);
    const error = tooLarge(manifest, changes);
    if (error) return { error };
    const given = async () => {
      if (typeof derived === "function") await this.#apply();
      changes = this.#derive(derived, this.#form);
      return this.#files.asTexts(manifest, changes);
    };
    const take = this.#edit(foreseen(changes));
    const names = touched(manifest, changes);
    const loading =
      names.length && names.every((name) => manifest.live.includes(name))
        ? this.consult(async (session) => {
            const texts = await given();
            const snapshot = await session.ask<Snapshot>("update", { texts });
            this.#form = this.#applied = { ...this.#form, ...texts };
            this.#show(snapshot);
          })
        : this.switchTo(async (session) => session.open({ ...this.#form, ...(await given()) }));
    // The job has changed the form itself, unless Python refused.
    take(() => ({}));
    this.#then(() => this.#files.keepOnly(this.#model.snapshot.texts));
    this.#settle();
    const outcome = await loading;
    if (!this.#model.failure) return outcome;
    const retried = await new Promise<boolean>((resolve) => {
      this.#afterFailure?.(false);
      this.#afterFailure = resolve;
    });
    return retried ? this.load(derived) : outcome;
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
    this.#halt({ seeking: null });
    return this.#attempt(async () => {
      const snapshot = await job(this.#session);
      this.#form = this.#applied = snapshot.texts;
      this.history.note(this.#model.texts, this.#texts);
      this.#begin(snapshot, { texts: this.#texts });
    });
  }

  copyLink(): void {
    const { manifest, texts, snapshot, seeking, needsRestart, problems } = this.#model;
    const shown = needsRestart || problems.length ? snapshot.texts : texts;
    // A step means something only with all the settings of its run.
    const whole = isEmpty(differences(snapshot.texts, withoutFiles(manifest, shown)));
    const own = snapshot !== manifest.first || !this.#model.previewing;
    const steps = manifest.run?.repeatable && whole && own ? (seeking ?? snapshot.steps) : 0;
    const url = this.#linkTo(shown, steps);
    url.hash = `widget-${manifest.id}`;
    this.#copy("link", async () => url.href);
  }

  copyScript(): Promise<void> {
    return this.#copy("script", () =>
      this.#enqueue(async () => {
        await this.#apply();
        await this.#revive();
        return this.#session.ask<string>("script");
      }),
    );
  }

  close(): void {
    this.#closed = true;
    this.#turn += 1;
    this.#session.interrupt();
    clearTimeout(this.#typing);
    this.#queue.then(() => this.#session.close()).then(() => this.#files.keepOnly({}));
  }

  #linkTo(texts: Texts, steps = 0): URL {
    const { manifest } = this.#model;
    const own = differences(withoutFiles(manifest, texts), manifest.first.texts);
    return linkWith(manifest.id, own, steps);
  }

  #change(changes: Partial<Model>): void {
    this.#model = { ...this.#model, ...changes };
    if (!this.#model.failure) this.#afterFailure?.(false);
    if (!this.#closed) this.#page.draw(this.#model);
  }

  #halt(changes: Partial<Model> = {}): void {
    this.#turn += 1;
    this.#session.interrupt();
    this.#change({ running: false, failure: "", shared: null, ...changes });
    if (this.#session.alive) this.#enqueue(() => this.#catchUp());
  }

  /** Gives up the way to a link's step, which a new run would not wait for. */
  get #leavingPreview(): Partial<Model> {
    return this.#model.previewing || this.#model.linked ? { seeking: null } : {};
  }

  /** The form, with the edits that are still in the queue. */
  get #texts(): Texts {
    return Object.assign({}, this.#form, ...this.#edits);
  }

  #derive<Change extends object>(change: Derived<Change>, texts: Texts): Change {
    const { frame, values } = this.#model.snapshot;
    return typeof change === "function" ? change({ frame, values, texts }) : change;
  }

  /**
   * Shows an edit at once. Python sees it in its turn, so that no earlier job mixes it in or undoes
   * it: the function returned queues that turn, and may give other texts for it.
   */
  #edit(texts: Texts, changes: Partial<Model> = {}): (final?: () => Texts) => void {
    const edit = { ...texts };
    this.#edits.add(edit);
    this.history.note(this.#model.texts, this.#texts);
    this.#change({ texts: this.#texts, notice: "", shared: null, ...changes });
    return (final = () => edit) =>
      this.#then(() => {
        this.#edits.delete(edit);
        this.#form = { ...this.#form, ...final() };
        const texts = this.#texts;
        if (!isEmpty(differences(texts, this.#model.texts))) this.#change({ texts });
      });
  }

  /** Applies the form, unless a later edit will. So a dragged slider does not pile up work. */
  #settle(): void {
    this.#enqueue(async () => this.#edits.size || this.#apply());
  }

  /** Queues work that needs no Python, and so happens even if that has failed. */
  #then(work: () => void): void {
    this.#queue = this.#queue.then(work);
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
          this.#change({ problems: error.problems, running: false, seeking: null });
          this.#page.showObstacle();
        } else {
          this.#session.forget();
          const failure = (error instanceof Error && error.message) || String(error);
          this.#change({ failure, running: false, loading: null, seeking: null });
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
    this.#change({ loading: null, awake: true, linked: false });
  }

  async #checkLink(): Promise<void> {
    const defaults = this.#model.manifest.first.texts;
    try {
      await this.#session.check({ ...defaults, ...this.#uncheckedLink });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Whatever the reader typed while Python loaded stays.
      const typed = differences(this.#form, { ...defaults, ...this.#uncheckedLink });
      this.#form = { ...defaults, ...typed };
      this.#change({ texts: this.#texts, seeking: null });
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

  /** Shows a snapshot of the present run. */
  #show(snapshot: Snapshot, changes: Partial<Model> = {}): void {
    const changed = !isEmpty(differences(snapshot.texts, this.#model.snapshot.texts));
    if (changed) this.#recording = new Recording();
    if (this.#model.manifest.run) this.#recording.add(snapshot);
    this.#undrawn = false;
    const reached = changes.furthest ?? this.#model.furthest;
    const furthest = snapshot.steps < reached.steps ? reached : snapshot;
    const stops = this.#model.stops && [...new Set([...this.#recording.steps, furthest.steps])];
    this.#change({ snapshot, ...changes, furthest, stops });
    if (changed) this.#writeLink();
  }

  /** Shows the first snapshot of another run. */
  #begin(snapshot: Snapshot, changes: Partial<Model> = {}): void {
    const { furthest, linked } = this.#model;
    const previous = furthest.steps > 0 && !linked ? furthest : this.#model.previous;
    this.#recording = new Recording();
    this.#show(snapshot, { ...AFRESH, furthest: snapshot, previous, ...changes });
  }

  /** Has Python replay the run to a step, for as long as the reader wants that one. */
  #goTo(steps: number, changes: Partial<Model>): void {
    const wanted = () => !this.#closed && this.#model.seeking === steps;
    this.#change({ seeking: steps, ...changes });
    this.#enqueue(async () => {
      if (!wanted()) return;
      const { snapshot, furthest } = this.#model;
      this.#change(changes);
      const done = steps === furthest.steps ? furthest.done : null;
      await this.#session.replay({ ...snapshot, steps, done }, wanted);
      const reached = await this.#session.ask<Snapshot>("look");
      const { seeking, snapshot: shown } = this.#model;
      if (wanted()) this.#show(reached, { seeking: null });
      else if (seeking !== null) this.#show(nearest(seeking, shown, reached));
    });
  }

  /** Brings the figure in line with the form, unless that would discard a run. */
  async #apply(): Promise<void> {
    const texts = this.#form;
    if (isEmpty(differences(texts, this.#applied))) return;
    try {
      const changes = differences(await this.#session.check(texts), this.#model.snapshot.texts);
      const entries = Object.entries(changes);
      const live = entries.filter(([name]) => this.#model.manifest.live.includes(name));
      const fresh = live.length < entries.length;
      const begun = !this.#model.previewing && this.#model.furthest.steps > 0;
      if (fresh && !begun) await this.#open(texts);
      else if (live.length) {
        await this.#revive();
        this.#show(await this.#session.ask("update", { texts: Object.fromEntries(live) }));
      }
      this.#change({ needsRestart: fresh && begun, problems: [] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#change({ needsRestart: false, problems: error.problems });
    }
    this.#applied = texts;
  }

  async #open(texts = this.#applied): Promise<void> {
    this.#begin(await this.#session.open(texts));
  }

  /** Makes sure that Python holds what the figure shows: a preview, an earlier step, a lost run. */
  async #revive(): Promise<void> {
    await this.#catchUp();
    const { snapshot, stops } = this.#model;
    if (!stops || !this.#session.alive) await this.#session.replay(snapshot, () => !this.#closed);
    // A run that cannot be replayed is only looked back on: the figure returns to its latest point.
    else if (this.#session.steps !== snapshot.steps) this.#show(await this.#session.ask("look"));
  }

  async #catchUp(): Promise<void> {
    if (this.#session.alive && this.#undrawn) this.#show(await this.#session.ask("look"));
  }

  /** Readies the session for its next step, or shows why it cannot take one. */
  async #prepare({ fromPreview = false } = {}): Promise<boolean> {
    await this.#apply();
    const { problems, needsRestart, previewing, snapshot } = this.#model;
    if (problems.length || (needsRestart && !snapshot.done)) {
      this.#page.showObstacle();
      return false;
    }
    if ((previewing && !fromPreview) || snapshot.done) await this.#open();
    else await this.#revive();
    return true;
  }

  async #play(turn: number, pace: number): Promise<void> {
    const pacer = new Pacer(pace);
    let drawn = 0;
    const slice = async (due: number) => {
      if (turn !== this.#turn) return false;
      if (!this.#session.alive) await this.#revive();
      if (turn !== this.#turn) return false;
      const before = this.#session.steps;
      const { steps, done } = await this.#session.advance(due);
      this.#undrawn ||= steps !== before;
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

  async #copy(kind: "link" | "script", write: () => Promise<string | undefined>): Promise<void> {
    const { texts } = this.#model;
    const text = await write();
    if (!text) return;
    const shared = { kind, text, copied: await copied(text) };
    if (isEmpty(differences(texts, this.#model.texts))) this.#change({ shared });
  }
}
