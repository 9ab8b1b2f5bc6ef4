/** Lets Python fetch a library in the middle of its `import`; the other side is `on_demand.py`. */
import type { PyodideAPI } from "pyodide";
import { manifest } from "./manifest";

/** Milliseconds. A network can be connected and never answer. */
const PATIENCE = 60_000;

// Sealing a worker removes the global. Readers' code then reaches only the addresses fixed below.
const HttpRequest = XMLHttpRequest;

/** Blocks the worker, because an `import` cannot wait for a promise. */
function fetchNow(address: string): Uint8Array {
  const request = new HttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.timeout = PATIENCE;
  try {
    request.send();
  } catch {
    throw new Error("the site did not answer");
  }
  if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
  return new Uint8Array(request.response);
}

export function offerLibraries(pyodide: PyodideAPI): void {
  const downloads = Object.entries(manifest.onDemand).map(([module, file]) => {
    const address = new URL(file.name, import.meta.url).href;
    return [module, () => pyodide.toPy(fetchNow(address))];
  });
  const { install } = pyodide.pyimport("site_demos.bridge.on_demand");
  install(pyodide.toPy(Object.fromEntries(downloads)));
}

/** A failed download is no bug, so it is told in one line and not as a traceback. */
export function withoutDownloadTraceback(error: Error): Error {
  const [, cause] = /\.DownloadError: (.+)\n*$/.exec(error.message) ?? [];
  return cause ? new Error(cause) : error;
}
