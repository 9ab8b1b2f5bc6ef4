/**
 * The playground's drafts, in localStorage: `lcs-drafts PATH ID` holds an `Entry` as JSON.
 * Readers keep these, so every later release must open them.
 */
import { type Draft, ifStored, TabDraft } from "./draft";

export interface Entry {
  key: string;
  code: string;
  /** The link's code, if the draft began as that. */
  linked: string | null;
  /** In milliseconds since 1970. */
  changed: number;
}

const prefix = () => `lcs-drafts ${location.pathname} `;
const newKey = () => prefix() + crypto.getRandomValues(new Uint32Array(2)).join("-");
const read = (key: string): Entry | undefined =>
  ifStored(() => JSON.parse(localStorage.getItem(key) ?? "") as Entry);

function write(entry: Entry): boolean {
  return ifStored(() => localStorage.setItem(entry.key, JSON.stringify(entry)) ?? true) ?? false;
}

export function removeEntry(key: string): void {
  ifStored(() => localStorage.removeItem(key));
}

/** The latest comes first. */
export function entries(): Entry[] {
  return (ifStored(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix()))
    .flatMap((key) => read(key) ?? [])
    .sort((one, other) => other.changed - one.changed);
}

/** Version 0.1 kept one draft for all tabs, and a link's draft in its tab. */
function migrate(linked: string | null): void {
  const keep = (code: string) => write({ key: newKey(), code, linked, changed: Date.now() });
  if (linked === null) {
    const key = `lcs-draft ${location.pathname}`;
    const code = ifStored(() => localStorage.getItem(key));
    if (typeof code === "string" && keep(code)) removeEntry(key);
  } else {
    const old = new TabDraft(linked);
    if (old.code !== linked && keep(old.code)) old.code = linked;
  }
}

export class LastingDraft implements Draft {
  /** Whether the browser stored the last change. */
  stored = true;
  readonly original: string;
  /** Where the tab notes which draft it shows, for a reload. */
  readonly #slot: string;
  #entry: Entry;

  /** Opens the chosen entry, or else the one that this tab showed, or else the latest. */
  constructor(standard: string, linked: string | null, chosen?: Entry) {
    migrate(linked);
    this.#slot = prefix() + (linked ?? "");
    const shown = ifStored(() => sessionStorage.getItem(this.#slot));
    const found = shown ? read(shown) : entries().find((entry) => entry.linked === linked);
    const blank = { key: newKey(), code: linked ?? standard, linked, changed: 0 };
    this.#entry = chosen ?? found ?? blank;
    this.original = this.#entry.linked ?? standard;
    if (this.#entry !== blank) this.#note();
  }

  get entry(): Entry {
    return this.#entry;
  }

  get code(): string {
    return this.#entry.code;
  }

  set code(code: string) {
    if (code === this.code) return;
    if (this.#overwritten()) this.#entry.key = newKey();
    this.#entry = { ...this.#entry, code, changed: Date.now() };
    this.#store();
  }

  /** If another tab has changed this draft, stores this tab's version as a draft of its own. */
  keepApart(): void {
    if (!this.#overwritten()) return;
    this.#entry.key = newKey();
    this.#store();
  }

  #overwritten(): boolean {
    return this.stored && (read(this.#entry.key)?.code ?? this.original) !== this.code;
  }

  #store(): void {
    const unchanged = this.code === this.original;
    if (unchanged) removeEntry(this.#entry.key);
    this.stored = unchanged || write(this.#entry);
    this.#note();
  }

  #note(): void {
    ifStored(() => sessionStorage.setItem(this.#slot, this.#entry.key));
  }
}
