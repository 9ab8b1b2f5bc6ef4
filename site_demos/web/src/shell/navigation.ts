/** What must happen whenever instant navigation puts one page in place of another. */
import { watchScrollers } from "./access";

const container = () => document.querySelector('[data-md-component="container"]');

/** The theme never lets go of a page's side bars, and an element keeps its whole tree alive. */
function takeApart(page: Element): void {
  for (const element of [...page.querySelectorAll("*")].reverse()) element.replaceChildren();
}

let shown = container();
new MutationObserver(() => {
  const left = shown;
  shown = container();
  if (!left || left.isConnected) return;
  // Later, once the theme has finished with both pages.
  setTimeout(() => {
    takeApart(left);
    watchScrollers();
  });
}).observe(document.body, { childList: true });
