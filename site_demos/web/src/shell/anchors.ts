/**
 * Keeps the theme's instant navigation out of moves within a page. It would rebuild the first page
 * that the reader opened, and put an older query in the address.
 */
declare const location$: { subscribe(next: (url: URL) => void): void };

let path = location.pathname;
addEventListener("DOMContentLoaded", () => {
  if (!("location$" in window)) return;
  location$.subscribe((url) => {
    path = url.pathname;
  });
});

addEventListener(
  "click",
  ({ target }) => {
    const link = target instanceof Element && target.closest("a[href]");
    if (!(link instanceof HTMLAnchorElement) || link.target) return;
    if (link.origin !== location.origin || link.pathname !== location.pathname) return;
    // The theme leaves a link that has a target to the browser.
    const { href } = link;
    link.target = "_self";
    link.href = location.pathname + location.search + (link.hash || "#");
    const open = '[data-md-toggle="drawer"]:checked, [data-md-toggle="search"]:checked';
    for (const toggle of document.querySelectorAll<HTMLElement>(open)) toggle.click();
    // Some links, such as the logo, outlast the page.
    setTimeout(() => Object.assign(link, { href, target: "" }));
  },
  { capture: true },
);

// The window's listeners are called in the order of their adding, so this must precede the theme's.
addEventListener("popstate", (event) => {
  if (location.pathname !== path) return;
  event.stopImmediatePropagation();
  // The theme notes each entry's place, and turns off the browser's own return to it.
  if (event.state?.y !== undefined) scrollTo(0, event.state.y);
});

export {};
