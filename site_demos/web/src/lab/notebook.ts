/**
 * The reader's experiments, in IndexedDB. Nothing is removed unless the reader asks.
 *
 * `entry/ID` holds an `Entry`, and `report/ID/JOB` and `saved/ID/JOB` hold text that Python wrote.
 * `file/DIGEST` holds a `SavedRun`, for the entries whose setting `resumed` is that digest.
 * Readers keep these, so every later release must open every version.
 */
import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
import type { Texts } from "../shell/model";

export const VERSION = 2;

export interface Entry {
  version: number;
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
  texts: Texts;
  title: string;
  status: string;
  /** The reader pressed Reset, so a reload does not open it. */
  shelved: boolean;
}

export interface Checkpoint {
  key: string;
  report: string;
  saved: string;
}

/** A file that `lcs.save` wrote. */
export interface SavedRun {
  name: string;
  text: string;
}

/** Version 1 parted a sweep's values at every comma, and did not keep a resumed file. */
function upgraded(entry: Entry): Entry {
  if (entry.version > 1) return entry;
  const sweep_values = (entry.texts.sweep_values ?? "").replace(/,(?! )/g, " ");
  return { ...entry, version: 2, texts: { ...entry.texts, sweep_values, resumed: "" } };
}

class Notebook {
  /** Whether something could not be stored, and will be lost with the page. */
  failed = false;
  readonly #unstored = new Map<string, unknown>();
  readonly #listeners = new Set<() => void>();
  #opened: UseStore | undefined;

  /** Returns a function that stops the calls. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The latest comes first. */
  async entries(): Promise<Entry[]> {
    const stored = await this.#under<Entry>("entry/");
    return stored.map(upgraded).sort((one, other) => other.changed - one.changed);
  }

  reports(id: string): Promise<string[]> {
    return this.#under(`report/${id}/`);
  }

  async saved(id: string, job: string): Promise<string | undefined> {
    const key = `saved/${id}/${job}`;
    return (this.#unstored.get(key) as string) ?? this.#use((store) => get(key, store));
  }

  async file(digest: string): Promise<SavedRun | undefined> {
    return (await this.#under<SavedRun>(`file/${digest}`))[0];
  }

  /** It is stored with the first entry that goes on from it. */
  hold(digest: string, file: SavedRun): void {
    this.#unstored.set(`file/${digest}`, file);
  }

  /** A `fleeting` experiment is held only as long as the page is open. */
  async write(entry: Entry, checkpoints: Checkpoint[], fleeting = false): Promise<void> {
    const items = checkpoints.flatMap(({ key, report, saved }): [string, unknown][] => [
      [`report/${entry.id}/${key}`, report],
      [`saved/${entry.id}/${key}`, saved],
    ]);
    if (!fleeting) items.push([`entry/${entry.id}`, entry]);
    const file = `file/${entry.texts.resumed}`;
    if (this.#unstored.has(file)) items.push([file, this.#unstored.get(file)]);
    const stored =
      !fleeting && (await this.#use((store) => setMany(items, store).then(() => true)));
    for (const [key, value] of items) {
      if (stored) this.#unstored.delete(key);
      else this.#unstored.set(key, value);
    }
    this.#announce();
  }

  async remove(id: string): Promise<void> {
    const doomed = (await this.#keys()).filter((key) => key.split("/")[1] === id);
    for (const key of doomed) this.#unstored.delete(key);
    const entries = await this.#under<Entry>("entry/");
    const digest = entries.find((entry) => entry.id === id)?.texts.resumed;
    if (digest && entries.filter(({ texts }) => texts.resumed === digest).length === 1) {
      // The figure may still go on from it, so it lasts as long as the page.
      const file = await this.file(digest);
      if (file) this.hold(digest, file);
      doomed.push(`file/${digest}`);
    }
    await this.#use((store) => delMany(doomed, store));
    this.#announce();
  }

  async #keys(): Promise<string[]> {
    const stored = await this.#use((store) => keys<string>(store));
    return [...new Set([...(stored ?? []), ...this.#unstored.keys()])];
  }

  async #under<Item>(prefix: string): Promise<Item[]> {
    const wanted = (await this.#keys()).filter((key) => key.startsWith(prefix));
    const stored = await this.#use((store) => getMany(wanted, store));
    return wanted.flatMap((key, index) => this.#unstored.get(key) ?? stored?.[index] ?? []);
  }

  /** Storage may be full or forbidden. The lab then works from memory, and says so. */
  async #use<Result>(job: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
    try {
      this.#opened ??= createStore("lcs-lab", "notebook");
      return await job(this.#opened);
    } catch {
      this.failed = true;
      return undefined;
    }
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const notebook = new Notebook();
