/**
 * Runs before the theme's script, which fetches the search index with every page. The index is the
 * largest file before the runtime and grows with the site, so it waits until the reader searches.
 */
const searching = new Promise<void>((resolve) => {
  if (new URLSearchParams(location.search).has("q")) resolve();
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest(".md-search")) resolve();
  });
});

window.XMLHttpRequest = class extends XMLHttpRequest {
  #held = false;

  override open(...request: [method: string, address: string | URL]): void {
    this.#held = String(request[1]).endsWith("/search_index.json");
    super.open(...request);
  }

  override send(body?: Document | XMLHttpRequestBodyInit | null): void {
    if (this.#held) searching.then(() => super.send(body));
    else super.send(body);
  }
};
