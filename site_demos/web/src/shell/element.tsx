/** `<lcs-widget>`: brings the HTML that the build drew to life. */
import { hydrate, render } from "preact";
import { Controller } from "./controller";
import { Foot } from "./Foot";
import { Head } from "./Head";
import "./navigation";
import { onIntent } from "./intent";
import { keepHeight } from "./minimumHeight";
import { firstModel, type Model, stateOf, type Texts } from "./model";
import { Figure, loadView, type View } from "./parts";
import { showWhenPrinting } from "./printFigure";
import { keepUpWithRelease } from "./release";

export class WidgetElement extends HTMLElement {
  #leave: (() => void) | undefined;
  #controller: Controller | undefined;

  /** See `Controller.setUp`. */
  async setUp(texts: Texts = {}): Promise<void> {
    await this.#controller?.setUp(texts);
  }

  connectedCallback(): void {
    keepUpWithRelease(this);
    const first = firstModel(JSON.parse(this.dataset.manifest ?? ""));
    const part = (name: string) => this.querySelector(`:scope > .lcs-${name}`) as HTMLElement;
    const [head, figure, foot] = [part("head"), part("figure"), part("foot")];
    const listening = new AbortController();
    const { signal } = listening;
    let latest = first;
    let view: View | undefined;

    const drawFigure = (model: Model, draw = render) => {
      if (view) draw(<Figure View={view} model={model} controller={controller} />, figure);
    };
    const controller = new Controller(first, {
      draw: (model) => {
        const changed =
          model.snapshot !== latest.snapshot ||
          model.texts !== latest.texts ||
          model.pinned !== latest.pinned ||
          model.setUps !== latest.setUps ||
          stateOf(model) !== stateOf(latest);
        const starts = latest.snapshot === first.snapshot && model.snapshot !== first.snapshot;
        if (starts && first.manifest.run) keepHeight(figure, signal);
        latest = model;
        this.dataset.state = stateOf(model);
        this.dataset.steps = String(model.snapshot.steps);
        this.toggleAttribute("data-stale", model.problems.length > 0);
        this.toggleAttribute("data-linked", model.linked);
        render(<Head model={model} controller={controller} />, head);
        render(<Foot model={model} controller={controller} />, foot);
        if (changed) drawFigure(model);
      },
      showObstacle: () =>
        this.querySelector<HTMLElement>('[aria-invalid="true"], .lcs-restart button')?.focus(),
    });
    this.#controller = controller;

    hydrate(<Head model={first} controller={controller} />, head);
    hydrate(<Foot model={first} controller={controller} />, foot);
    const loading = loadView(first.manifest.name);
    if (first.manifest.ownSession) {
      controller.adopt(loading.then((loaded) => loaded.createSession?.()).catch(() => undefined));
    }
    controller.followLink();
    loading.then(
      (loaded) => {
        if (signal.aborted) return;
        view = loaded.default;
        drawFigure(first, hydrate);
        drawFigure(latest);
        this.toggleAttribute("data-live", true);
      },
      // A browser remembers a module that failed to load, so only a reload can help.
      () => figure.replaceChildren("This figure's code could not be loaded. Reload the page."),
    );

    showWhenPrinting(this, () => latest.snapshot === first.snapshot, signal);
    onIntent(this, () => controller.wake(), signal);
    // The theme listens on the window for letters that open search or turn the page.
    this.addEventListener("keydown", (event) => event.stopPropagation(), { signal });
    this.#leave = () => {
      listening.abort();
      controller.close();
      for (const root of [head, figure, foot]) render(null, root);
    };
  }

  disconnectedCallback(): void {
    this.#leave?.();
  }
}
