/** `<lcs-example>`. This part loads with every page; the rest waits until it is wanted. */
import { type Draft, TabDraft } from "./draft";
import type { Workbench } from "./workbench";

export class ExampleElement extends HTMLElement {
  /** Where the reader's changes are kept. The playground puts its own in its place. */
  draft!: Draft;
  #workbench: Promise<Workbench | undefined> | undefined;
  #listening = new AbortController();

  connectedCallback(): void {
    const { code = "", sequence } = this.dataset;
    this.draft = new TabDraft(code);
    this.#listening = new AbortController();
    const { signal } = this.#listening;

    const obey = async ({ target }: Event) => {
      const command = (target as HTMLElement).dataset.command;
      if (command) (await this.open())?.obey(command);
    };
    this.addEventListener("click", obey, { signal });
    // The theme listens on the window for letters that open search or turn the page.
    this.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
    if (sequence === "playground" || this.draft.code !== code) this.open();
  }

  disconnectedCallback(): void {
    this.#listening.abort();
  }

  /** Puts the editor in place of the printed code. */
  open(): Promise<Workbench | undefined> {
    const { signal } = this.#listening;
    this.#workbench ??= import("./workbench").then(
      (loaded) => (signal.aborted ? undefined : new loaded.Workbench(this, signal)),
      // A browser remembers a module that failed to load, so only a reload can help.
      () => void this.say("The editor could not be loaded. Reload the page."),
    );
    return this.#workbench;
  }

  say(status: string): void {
    this.querySelector(".lcs-status")?.replaceChildren(status);
  }
}

customElements.define("lcs-example", ExampleElement);
