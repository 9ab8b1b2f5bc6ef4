/**
 * Where saved copies of the site are kept. Each save fills a new cache and writes its receipt
 * last, so a cache with a receipt is whole. Caches are shared by everything on one origin, so
 * their names hold the site's address.
 */

export interface Receipt {
  date: number;
  pages: number;
  bytes: number;
}

export interface Copy extends Receipt {
  name: string;
}

/** The `Server-Timing` entry by which a page knows that it came from a copy. */
export const SAVED_MARK = "saved-copy";

const COPY = "lcs copy";
const prefix = (site: string) => `${COPY} ${site} `;
const receiptAddress = (site: string) => `${site}receipt.json`;

/** Whether the file's name holds a hash of its content, so that no release can change it. */
export function isHashed(address: string): boolean {
  return /\/assets\/generated\/[^/]+-([A-Z0-9]{8}|[0-9a-f]{12})\.\w+$/.test(address);
}

export function newCopyName(site: string): string {
  return prefix(site) + crypto.randomUUID();
}

/** Oldest first, and unfinished ones too. */
async function copyNames(site: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix(site)));
}

export function finishCopy(site: string, cache: Cache, receipt: Receipt): Promise<void> {
  return cache.put(receiptAddress(site), Response.json(receipt));
}

export async function findCopy(site: string): Promise<Copy | undefined> {
  for (const name of (await copyNames(site)).reverse()) {
    const receipt = await caches.match(receiptAddress(site), { cacheName: name });
    if (receipt) return { name, ...(await receipt.json()) };
  }
  return undefined;
}

/** The addresses of the saved versions of a site that is published by version. Highest first. */
export async function savedVersions(root: string): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${COPY} ${root}`));
  const versions = new Set<string>();
  for (const name of names) {
    const [version] = /^(dev|\d[^/ ]*)(?=\/ )/.exec(name.slice(`${COPY} ${root}`.length)) ?? [];
    if (version && (await findCopy(`${root}${version}/`))) versions.add(version);
  }
  // The empty text sorts first, so any release is preferred to `dev`.
  const rank = (version: string) => (version === "dev" ? "" : version);
  return [...versions]
    .sort((one, other) => rank(other).localeCompare(rank(one), "en", { numeric: true }))
    .map((version) => `${root}${version}/`);
}

export async function deleteCopies(site: string, except?: string): Promise<void> {
  for (const name of await copyNames(site)) {
    if (name !== except) await caches.delete(name);
  }
}
