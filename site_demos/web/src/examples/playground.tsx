/** What the playground adds to an example: opening links, and making them. */

import { type ComponentChildren, render } from "preact";
import { Button } from "../components/Button";
import { copied } from "../components/clipboard";
import { Draft } from "./draft";
import type { ExampleElement } from "./index";
import { PREFIX, readFragment, writeFragment } from "./link";

export class Playground {
  readonly #element: ExampleElement;
  readonly #load: (code: string) => void;
  readonly #own: Draft;
  readonly #above = document.createElement("div");
  readonly #below = document.createElement("div");

  constructor(element: ExampleElement, load: (code: string) => void, signal: AbortSignal) {
    this.#element = element;
    this.#load = load;
    this.#own = element.draft;
    for (const place of [this.#above, this.#below]) place.setAttribute("aria-live", "polite");
    element.prepend(this.#above);
    element.querySelector(".lcs-example-bar")?.after(this.#below);
    this.#followLink();
    addEventListener("hashchange", () => this.#followLink(), { signal });
    // A link is out of date as soon as the code changes.
    element.addEventListener("input", () => render(null, this.#below), { signal });
  }

  async copyLink(): Promise<void> {
    try {
      const fragment = await writeFragment(this.#element.draft.code);
      const link = location.origin + location.pathname + fragment;
      const lead = (await copied(link)) ? "Copied this link:" : "Copy this link:";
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
    const [code, message] = await readFragment(fragment).then(
      (linked) => [linked, "This code came from a link. Read it before you press Run."] as const,
      (error) => [this.#own.original, `${error.message} This is the default code.`] as const,
    );
    if (fragment !== location.hash || !this.#element.isConnected) return;
    this.#switchTo(
      Draft.forTab(code),
      <div class="lcs-message">
        <span>{message}</span>
        <Button onPress={() => this.#leaveLink()}>Back to my code</Button>
      </div>,
    );
  }

  #leaveLink(): void {
    history.replaceState(history.state, "", location.pathname);
    this.#switchTo(this.#own, null);
    this.#element.open().then((workbench) => workbench?.editor.focus());
  }

  #switchTo(draft: Draft, notice: ComponentChildren): void {
    this.#element.draft = draft;
    this.#load(draft.code);
    render(notice, this.#above);
    render(null, this.#below);
  }
}
