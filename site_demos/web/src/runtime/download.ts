/** Gets one gzipped runtime file, inflating it while it arrives, and keeps it for later visits. */
import type { RuntimeFile } from "./manifest";

// Other versions of the site share the origin's caches, so the name holds this one's folder.
const CACHE = `lcs runtime ${new URL(".", import.meta.url)}`;

const addressOf = (file: RuntimeFile) => new URL(file.name, import.meta.url).href;

export async function sha256(content: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Storage may be missing, refused or full, and Python must start all the same. */
async function ifStorageAllows<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await job();
  } catch {
    return undefined;
  }
}

/** Only a file whose content has the hash in its name, or a bad download would stay for good. */
async function keep(file: RuntimeFile, response: Response, content: BufferSource): Promise<void> {
  if (!file.name.includes((await sha256(content)).slice(0, 12))) return;
  await (await caches.open(CACHE)).put(addressOf(file), response);
}

const keeping: Promise<unknown>[] = [];

/** Files are stored while Python starts. This waits until that is over. */
export async function allKept(): Promise<void> {
  await Promise.all(keeping.splice(0));
}

/** Drops the kept files, apart from those given. */
export async function forgetRuntime(except: RuntimeFile[] = []): Promise<void> {
  await ifStorageAllows(async () => {
    if (!except.length) return caches.delete(CACHE);
    const cache = await caches.open(CACHE);
    const stale = (await cache.keys()).filter(({ url }) => !except.map(addressOf).includes(url));
    return Promise.all(stale.map((request) => cache.delete(request)));
  });
}

export async function download(
  file: RuntimeFile,
  onBytes: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const kept = await ifStorageAllows(() => caches.match(addressOf(file)));
    const response = kept ?? (await fetch(addressOf(file)));
    const spare = kept ? undefined : response.clone();
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, controller) {
        onBytes(chunk.byteLength);
        controller.enqueue(chunk);
      },
    });
    const inflated = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    const content = new Uint8Array(await new Response(inflated).arrayBuffer());
    if (spare) keeping.push(ifStorageAllows(() => keep(file, spare, content)));
    return content;
  } catch (cause) {
    throw new Error(`Could not load ${file.name}: ${(cause as Error).message}`);
  }
}
