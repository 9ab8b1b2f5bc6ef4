/** What the site is made of, as the server has it now. */

/** A file that the pre-build step listed. */
export interface Listed {
  bytes: number;
  sha256: string;
}

export interface Contents {
  pages: string[];
  files: Map<string, Listed>;
  /** Roughly the size of the whole site. */
  bytes: number;
}

export const site = new URL("../..", import.meta.url).href;

/** The folder of all versions, if the site is published by version. */
export const root = JSON.parse(document.getElementById("__config")?.textContent ?? "{}").version
  ?.provider
  ? new URL("..", site).href
  : undefined;

export const FILE_LIST = `${site}assets/generated/files.json`;
export const SITEMAP = `${site}sitemap.xml`;
const builtByZensical = document.querySelector('meta[name="generator"][content^="zensical"]');
export const SEARCH_INDEX = site + (builtByZensical ? "search.json" : "search/search_index.json");

/** With its share of the theme and of the search index. Pages are built after the list is. */
export const TYPICAL_PAGE_BYTES = 130_000;

export function downloadError(address: string, cause: string): Error {
  return new Error(`${address.slice(site.length) || "the home page"} ${cause}`);
}

export async function fetchLive(address: string, onBytes?: (count: number) => void): Promise<Blob> {
  try {
    const response = await fetch(address, { cache: "no-store" });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, controller) {
        onBytes?.(chunk.byteLength);
        controller.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(counter), response).blob();
  } catch (cause) {
    throw downloadError(address, `could not be downloaded (${(cause as Error).message})`);
  }
}

const liveText = async (address: string) => (await fetchLive(address)).text();

export async function readContents(): Promise<Contents> {
  const [list, sitemap] = await Promise.all([liveText(FILE_LIST), liveText(SITEMAP)]);
  const entries = new DOMParser().parseFromString(sitemap, "text/xml").querySelectorAll("loc");
  const addresses = [...entries].map((entry) => entry.textContent).sort();
  // The sitemap has the address that the site was built for, which an alias such as /latest/ is not.
  const [home] = addresses;
  if (!home) throw downloadError(SITEMAP, "lists no pages");
  const pages = addresses.map((address) => site + address.slice(home.length));
  const listed = Object.entries<Listed>(JSON.parse(list));
  return {
    pages,
    files: new Map(listed.map(([path, file]) => [new URL(path, site).href, file])),
    bytes: listed.reduce((sum, [, file]) => sum + file.bytes, pages.length * TYPICAL_PAGE_BYTES),
  };
}

/** The theme's files and the images that a page uses. */
export function filesOfPage(address: string, html: string): string[] {
  const page = new DOMParser().parseFromString(html, "text/html");
  const theme = page.getElementById("__config");
  // A network's sign-in page, for one, arrives with no error.
  if (!theme) throw downloadError(address, "is not a page of this site");
  const users = page.querySelectorAll('link[rel="stylesheet"], link[rel="icon"], [src]');
  return [...users]
    .map((user) => user.getAttribute("src") ?? user.getAttribute("href"))
    .concat(JSON.parse(theme.textContent).search)
    .map((path) => new URL(path ?? "", address).href)
    .filter((file) => file.startsWith(site));
}

/** Whether a cache holds the present release. The list covers the code, and the index the text. */
export async function isCurrent(cacheName: string): Promise<boolean> {
  for (const address of [FILE_LIST, SEARCH_INDEX]) {
    const saved = await caches.match(address, { cacheName });
    if ((await saved?.text()) !== (await liveText(address))) return false;
  }
  return true;
}
