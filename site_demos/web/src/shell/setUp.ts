/** `<lcs-set-up>`: words that set a figure up. Unlike a `<button>`, they wrap with their line. */
import type { WidgetElement } from "./element";

/** Takes away the button that leads back from the figure. The page has one at most. */
let dismiss: (() => void) | undefined;

function offerWayBack(control: HTMLElement, figure: HTMLElement): void {
  const { top } = control.getBoundingClientRect();
  const back = Object.assign(document.createElement("button"), {
    className: "lcs-way-back",
    textContent: "Back to the text",
    onclick: () => {
      dismiss?.();
      control.focus({ preventScroll: true });
      scrollBy(0, control.getBoundingClientRect().top - top);
    },
  });
  // A reader who scrolls back has no more use for it.
  let left = false;
  const sight = new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting) left = true;
    else if (left) dismiss?.();
  });
  dismiss?.();
  dismiss = () => {
    dismiss = undefined;
    sight.disconnect();
    back.remove();
  };
  sight.observe(control);
  figure.after(back);
}

export class SetUpElement extends HTMLElement {
  connectedCallback(): void {
    this.role = "button";
    this.tabIndex = 0;
    this.ariaDescription = "Sets the figure up, and goes to it";
    this.onclick = () => this.#setUp();
    this.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#setUp();
    };
  }

  disconnectedCallback(): void {
    dismiss?.();
  }

  #setUp(): void {
    const figure = document.getElementById(`widget-${this.dataset.figure}`) as WidgetElement;
    offerWayBack(this, figure);
    figure.tabIndex = -1;
    figure.focus({ preventScroll: true });
    const fits = figure.offsetHeight < 0.75 * innerHeight;
    figure.scrollIntoView({ block: fits ? "nearest" : "start" });
    this.ariaBusy = "true";
    figure.setUp(JSON.parse(this.dataset.settings ?? "")).finally(() => {
      this.ariaBusy = null;
    });
  }
}
