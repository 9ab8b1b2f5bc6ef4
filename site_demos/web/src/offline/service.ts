/**
 * The service worker. A page comes from the network whenever that answers, and from the saved
 * copy otherwise. Everything that the page then asks for comes from the same place as the page,
 * for as long as that answers. The same script serves the root of a site published by version.
 */
import { createStore, get, update } from "idb-keyval";
import { findCopy, isHashed, SAVED_MARK, savedVersions } from "./copies";

// TypeScript's own types for service workers clash with those for pages.
interface FetchEvent {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: () => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

/** Milliseconds. A network can be connected and never answer. */
const PATIENCE = 5000;
const PATIENCE_AFTER_SILENCE = 1000;
const MOST_TABS = 100;

const site = self.registration.scope;
// Which tabs show a saved copy. A variable would not do, because an idle worker is ended.
const tabs = createStore("lcs-offline", "tabs");
type Tab = [client: string, copy: string];
/** The network's last answer did not come in time. */
let silent = false;

function fromCopy(cacheName: string, address: string): Promise<Response | undefined> {
  const [path = ""] = address.split(/[?#]/);
  return caches.match(path.replace(/\/index\.html$/, "/"), { cacheName });
}

/** Revalidates, or the browser's own cache could pair a new page with an old script. */
function fromNetwork(request: Request): Promise<Response> {
  return fetch(request, { cache: "no-cache" });
}

/** Whether the whole of a response arrives, since a network can also fail half way. */
function answersInTime(response: Promise<Response>): Promise<boolean> {
  return new Promise((resolve) => {
    const giveUp = () => {
      silent = true;
      resolve(false);
    };
    const timer = setTimeout(giveUp, silent ? PATIENCE_AFTER_SILENCE : PATIENCE);
    response
      .then(async (answer) => {
        await answer.clone().blob();
        silent = false;
        resolve(answer.status < 500);
      })
      .catch(() => resolve(false))
      .finally(() => clearTimeout(timer));
  });
}

/** Leads the root of a site that is published by version, and `latest/`, to a saved version. */
async function toSavedVersion(address: string): Promise<Response | undefined> {
  const path = address.slice(site.length);
  const [alias] = /^latest(\/|$)|^(index\.html)?(?=$|[?#])/.exec(path) ?? [];
  const [version] = await savedVersions(site);
  if (alias === undefined || !version) return undefined;
  return Response.redirect(version + path.slice(alias.length));
}

async function openPage({ request, resultingClientId }: FetchEvent): Promise<Response> {
  const live = fromNetwork(request);
  if (await answersInTime(live)) return live;
  const copy = await findCopy(site);
  const page = copy && (await fromCopy(copy.name, request.url));
  if (!page) return (await toSavedVersion(request.url)) ?? live;
  const tab: Tab = [resultingClientId, copy.name];
  await update<Tab[]>(site, (known = []) => [tab, ...known].slice(0, MOST_TABS), tabs);
  const headers = new Headers(page.headers);
  headers.set("Server-Timing", SAVED_MARK);
  return new Response(page.body, { headers });
}

async function fetchFile({ request, clientId }: FetchEvent): Promise<Response> {
  if (isHashed(request.url)) return (await caches.match(request.url)) ?? fetch(request);
  const shown = new Map(await get<Tab[]>(site, tabs)).get(clientId);
  const copy = shown ?? (await findCopy(site))?.name;
  const saved = copy && (await fromCopy(copy, request.url));
  if (!saved) return fromNetwork(request);
  // The theme fetches the next page into this one, and loads it afresh if that fails.
  // So a failure is the way into the copy when the network goes, and out when it is back.
  const isPage = /\/(index\.html)?$/.test(new URL(request.url).pathname);
  if (shown && !isPage) return saved;
  const live = fromNetwork(request);
  if (await answersInTime(live)) return shown ? Response.error() : live;
  if (shown) return saved;
  if (isPage) return Response.error();
  // The copy's scripts and styles may be too old for a live page. Its search and images will do.
  return request.url.includes("/assets/generated/") ? live : saved;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.clients.claim());
self.addEventListener("fetch", (event) => {
  const { method, url, mode, cache } = event.request;
  if (method !== "GET" || !url.startsWith(site)) return;
  if (mode === "navigate") event.respondWith(openPage(event));
  // Saving asks with "no-store", and must reach the server.
  else if (cache !== "no-store") event.respondWith(fetchFile(event));
});
