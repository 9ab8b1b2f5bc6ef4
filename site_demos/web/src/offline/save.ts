/** Makes and removes the saved copy. */
import { forgetRuntime, sha256 } from "../runtime/download";
import {
  downloadError,
  FILE_LIST,
  fetchLive,
  filesOfPage,
  isCurrent,
  type Listed,
  readContents,
  root,
  SEARCH_INDEX,
  SITEMAP,
  site,
} from "./contents";
import {
  deleteCopies,
  findCopy,
  finishCopy,
  newCopyName,
  type Receipt,
  savedVersions,
} from "./copies";

// It lies at the site's root, because a worker serves only the folder that it is in.
const workerOf = (folder: string) => `${folder}offline-worker.js`;
const AT_ONCE = 6;

/** Stops at the first failure, but only once the jobs under way are over. */
async function inParallel(items: Iterable<string>, job: (item: string) => Promise<unknown>) {
  const waiting = [...items];
  const failures: unknown[] = [];
  const work = async () => {
    for (let item = waiting.shift(); item && !failures.length; item = waiting.shift()) {
      await job(item).catch((error) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (failures.length) throw failures[0];
}

async function isIntact(body: Blob, listed: Listed): Promise<boolean> {
  return (await sha256(await body.arrayBuffer())) === listed.sha256;
}

async function fill(cache: Cache, report: (fraction: number) => void): Promise<Receipt> {
  const contents = await readContents();
  let bytes = 0;
  const count = (more: number) => {
    bytes += more;
    report(Math.min(1, bytes / contents.bytes));
  };

  const obtain = async (address: string) => {
    const listed = contents.files.get(address);
    // What an earlier copy or the runtime's cache holds need not travel again.
    const held = listed && (await (await caches.match(address))?.blob());
    if (held && (await isIntact(held, listed))) {
      count(held.size);
      return held;
    }
    const body = await fetchLive(address, count);
    if (listed && !(await isIntact(body, listed))) throw downloadError(address, "arrived altered");
    return body;
  };
  const keep = async (address: string) => {
    const body = await obtain(address);
    await cache.put(address, new Response(body));
    return body;
  };

  // These come first, so that comparing them at the end reveals a release in between.
  await inParallel([FILE_LIST, SEARCH_INDEX, SITEMAP], keep);
  const files = new Set(contents.files.keys());
  await inParallel(contents.pages, async (page) => {
    for (const file of filesOfPage(page, await (await keep(page)).text())) files.add(file);
  });
  await inParallel(files, keep);
  return { date: Date.now(), pages: contents.pages.length, bytes };
}

async function startServiceWorker(folder: string): Promise<void> {
  const { installing } = await navigator.serviceWorker.register(workerOf(folder));
  await new Promise<void>((resolve, reject) => {
    if (!installing) return resolve();
    installing.addEventListener("statechange", () => {
      if (installing.state === "activated") resolve();
      if (installing.state === "redundant") reject(new Error("its service worker did not start"));
    });
  });
}

async function stopServiceWorker(folder: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(folder);
  // The nearest one may belong to a site in a folder above.
  if (registration?.scope === folder) await registration.unregister();
}

/** An earlier copy goes only once the new one is whole. The lock keeps other tabs waiting. */
export async function saveSite(report: (fraction: number) => void): Promise<void> {
  await navigator.locks.request(site, async () => {
    const tidy = async () => deleteCopies(site, (await findCopy(site))?.name);
    await tidy(); // A closed tab may have left half a copy.
    try {
      const name = newCopyName(site);
      const cache = await caches.open(name);
      const receipt = await fill(cache, report);
      if (!(await isCurrent(name))) throw new Error("the site changed while it was being saved");
      await startServiceWorker(site);
      // A host may carry one version's folder alone, and the copy serves that all the same.
      if (root) await startServiceWorker(root).catch(() => {});
      await finishCopy(site, cache, receipt);
    } finally {
      await tidy();
    }
  });
}

export async function removeSite(): Promise<void> {
  await navigator.locks.request(site, async () => {
    await stopServiceWorker(site);
    await deleteCopies(site);
    if (root && (await savedVersions(root)).length === 0) await stopServiceWorker(root);
    await forgetRuntime();
  });
}
