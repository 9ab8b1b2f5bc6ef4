/** The way back to whatever a reader has typed, drawn or bred, when any control has changed it. */
import { withoutFiles } from "./files";
import { differences, isEmpty, type Manifest, type Texts } from "./model";

const MOST_KEPT = 100;

/** Whether one text is the other with one more character. */
function oneLonger(longer: string, shorter: string): boolean {
  let at = 0;
  while (at < shorter.length && longer[at] === shorter[at]) at += 1;
  return longer.length > shorter.length && longer.slice(at + 1) === shorter.slice(at);
}

/** Names a change that one key makes, so that a run of the same can be undone together. */
function keystroke(name: string, before = "", after = ""): string | undefined {
  if (oneLonger(after, before)) return `type ${name}`;
  return oneLonger(before, after) ? `delete ${name}` : undefined;
}

export class UndoHistory {
  readonly #manifest: Manifest;
  readonly #forms: Texts[] = [];
  #lastKeystroke: string | undefined;
  /** Stays true, so that the button does not vanish under the keyboard's focus. */
  offered = false;

  constructor(manifest: Manifest) {
    this.#manifest = manifest;
  }

  get empty(): boolean {
    return this.#forms.length === 0;
  }

  /** Keeps the form as it was, if this change touches the reader's work. */
  note(before: Texts, after: Texts): void {
    const [name, ...others] = this.#manifest.undoable.filter((own) => before[own] !== after[own]);
    if (!name) return;
    const key = others.length ? undefined : keystroke(name, before[name], after[name]);
    if (!key || key !== this.#lastKeystroke) this.#forms.push(before);
    if (this.#forms.length > MOST_KEPT) this.#forms.shift();
    this.#lastKeystroke = key;
    this.offered = true;
  }

  /** Hands the last form kept to `restore`, whose own change is not kept. */
  undo(now: Texts, restore: (texts: Texts) => void): void {
    let form = this.#forms.pop();
    // A change that Python refused has nothing to take back.
    while (form && isEmpty(differences(form, now))) form = this.#forms.pop();
    if (!form) return;
    // A file that has been replaced since is no longer held.
    const changed = differences(form, now);
    const held = !Object.keys(this.#manifest.files).some((name) => name in changed);
    const kept = [...this.#forms];
    restore(held ? form : withoutFiles(this.#manifest, form));
    this.#forms.splice(0, Infinity, ...kept);
    this.#lastKeystroke = undefined;
  }
}
