/** What the playground adds to an example: lasting drafts, opening links, and making them. */

import { render } from "preact";
import { Button } from "../components/Button";
import { copied } from "../components/clipboard";
import { StoredList } from "../components/StoredList";
import type { ExampleElement } from "./index";
import { type Entry, entries, LastingDraft, removeEntry } from "./lastingDraft";
import { PREFIX, readFragment, writeFragment } from "./link";

const FROM_LINK = "This code came from a link. Read it before you press Run.";
const EDITED_LINK = "You have edited this code, which came from a link. Reset shows the link's.";
const NOT_STORED = "This browser would not store your code. Copy it before you leave the page.";

/** Drafts often begin alike, so one is named by its first line that the original lacks. */
function titleOf({ code, linked }: Entry, standard: string): string {
  const given = (linked ?? standard).split("\n");
  const lines = code.split("\n").filter((line) => line.trim());
  const own = lines.filter((line) => !given.includes(line) && !/^(import|from) /.test(line));
  return (own[0] ?? lines[0] ?? "No code").trim().slice(0, 60);
}

export class Playground {
  readonly #element: ExampleElement;
  readonly #load: (code: string) => void;
  readonly #standard: string;
  readonly #above = document.createElement("div");
  readonly #below = document.createElement("div");
  readonly #list = document.createElement("div");
  #draft: LastingDraft;
  /** Why the link in the address could not be read. */
  #refusal = "";

  constructor(element: ExampleElement, load: (code: string) => void, signal: AbortSignal) {
    this.#element = element;
    this.#load = load;
    this.#standard = element.draft.original;
    element.draft = this.#draft = new LastingDraft(this.#standard, null);
    for (const place of [this.#above, this.#below]) place.setAttribute("aria-live", "polite");
    element.prepend(this.#above);
    element.querySelector(".lcs-example-bar")?.after(this.#below);
    this.#list.className = "lcs-example-drafts";
    element.append(this.#list);
    this.#draw();
    this.#followLink();
    addEventListener("hashchange", () => this.#followLink(), { signal });
    const keepApart = () => {
      this.#draft.keepApart();
      this.#draw();
    };
    // A tab that the browser has frozen may miss the first of these.
    for (const type of ["storage", "pagehide"]) addEventListener(type, keepApart, { signal });
  }

  /** A copied link is out of date as soon as the code changes. */
  edited(): void {
    render(null, this.#below);
    this.#draw();
  }

  async copyLink(): Promise<void> {
    try {
      const { code } = this.#draft;
      const fragment = await writeFragment(code);
      const link = location.origin + location.pathname + fragment;
      const lead = (await copied(link)) ? "Copied this link:" : "Copy this link:";
      if (code !== this.#draft.code) return;
      render(
        <label class="lcs-example-link">
          {lead}
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>,
        this.#below,
      );
    } catch (error) {
      render(<div class="lcs-message lcs-bad">{(error as Error).message}</div>, this.#below);
    }
  }

  /** Shows a link's code, and never runs it. The reader's own draft is left as it is. */
  async #followLink(): Promise<void> {
    const fragment = location.hash;
    if (!fragment.startsWith(PREFIX)) return;
    const [code, refusal] = await readFragment(fragment).then(
      (linked) => [linked, ""] as const,
      (error) => [this.#standard, `${error.message} This is the default code.`] as const,
    );
    if (fragment !== location.hash || !this.#element.isConnected) return;
    this.#switchTo(new LastingDraft(this.#standard, code), refusal);
  }

  /** Without an entry, opens the reader's own code. */
  async #open(entry?: Entry): Promise<void> {
    const linked = entry?.linked ?? null;
    const fragment = linked === null ? "" : await writeFragment(linked);
    history.replaceState(history.state, "", location.pathname + fragment);
    this.#switchTo(new LastingDraft(this.#standard, linked, entry));
    this.#element.open().then((workbench) => workbench?.editor.focus());
  }

  #switchTo(draft: LastingDraft, refusal = ""): void {
    this.#element.draft = this.#draft = draft;
    this.#refusal = refusal;
    this.#load(draft.code);
    this.edited();
  }

  #draw(): void {
    const { key, code, linked } = this.#draft.entry;
    render(
      <>
        {linked !== null && (
          <div class="lcs-message">
            <span>{code === linked ? this.#refusal || FROM_LINK : EDITED_LINK}</span>
            <Button onPress={() => this.#open()}>Back to my code</Button>
          </div>
        )}
        {!this.#draft.stored && <div class="lcs-message lcs-bad">{NOT_STORED}</div>}
      </>,
      this.#above,
    );
    const others = entries().filter((entry) => entry.key !== key);
    const items = others.map((entry) => ({
      ...entry,
      title: titleOf(entry, this.#standard),
      note: entry.linked === null ? "your own" : "from a link",
      open: () => this.#open(entry),
      remove: () => {
        removeEntry(entry.key);
        this.#draw();
      },
    }));
    render(<StoredList title="Your other drafts" items={items} />, this.#list);
  }
}
