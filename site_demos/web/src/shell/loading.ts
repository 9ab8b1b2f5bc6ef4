/** Turns what a view passes to `load`, which may hold the reader's files, into settings. */
import type { Value } from "../view";
import { hold, release } from "./files";
import type { Manifest, Texts } from "./model";
import { Refusal } from "./session";

export type Changes = Partial<Record<string, Value | File>>;

/** The settings that change: those given, and those that told of a file's earlier content. */
export function touched({ files }: Manifest, changes: Changes): string[] {
  return Object.keys(changes).flatMap((name) => [name, ...(files[name]?.details ?? [])]);
}

/** What the form can show before Python has accepted the changes: nothing, if they bring a file. */
export function foreseen(changes: Changes): Texts {
  const entries = Object.entries(changes);
  if (entries.some(([, value]) => value instanceof File)) return {};
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value ?? "")]));
}

/** The refusal of a file that is over its limit, if there is one. */
export function tooLarge({ files }: Manifest, changes: Changes): string | undefined {
  for (const [name, value] of Object.entries(changes)) {
    const megabytes = files[name]?.megabytes ?? 0;
    if (value instanceof File && value.size > megabytes * 2 ** 20) {
      return `this page takes files of up to ${megabytes} MB`;
    }
  }
  return undefined;
}

/** The reader's files that one widget holds. */
export class HeldFiles {
  readonly #keys = new Set<string>();

  async asTexts(manifest: Manifest, changes: Changes): Promise<Texts> {
    const texts: Texts = {};
    for (const name of touched(manifest, changes)) texts[name] = manifest.first.texts[name] ?? "";
    for (const [name, value] of Object.entries(changes)) {
      texts[name] = value instanceof File ? await this.#hold(name, value) : String(value ?? "");
    }
    return texts;
  }

  /** Lets go of the files that these settings do not name. */
  keepOnly(texts: Texts): void {
    for (const key of this.#keys) {
      if (Object.values(texts).includes(key)) continue;
      release(key);
      this.#keys.delete(key);
    }
  }

  async #hold(setting: string, file: File): Promise<string> {
    const key = await hold(file).catch(() => {
      throw new Refusal([{ setting, message: "the browser could not read it" }]);
    });
    this.#keys.add(key);
    return key;
  }
}
