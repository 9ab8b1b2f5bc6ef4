/** Brings Python from nothing to ready: downloads, interpreter, packages and imports. */
import { parseTar } from "nanotar";
import type { PyodideAPI } from "pyodide";
import { allKept, download, forgetRuntime } from "./download";
import { startInterpreter } from "./interpreter";
import { manifest, type RuntimeFile } from "./manifest";
import { offerLibraries } from "./onDemand";

export interface Progress {
  /** The share of the runtime's bytes that has arrived, from 0 to 1. */
  fraction: number;
  stage: string;
}

/**
 * Unpacks in JavaScript, because `loadPackage` would unzip in Python and link every extension
 * module at once. This way each is linked when it is first imported.
 */
function install(pyodide: PyodideAPI, archive: Uint8Array): void {
  const version = manifest.platform.python.split(".", 2).join(".");
  const folders = new Set<string>();
  for (const { name, data } of parseTar(archive)) {
    const path = `/lib/python${version}/site-packages/${name}`;
    const folder = pyodide.PATH.dirname(path);
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(path, data ?? "", { canOwn: true });
  }
}

export async function startPython(report: (progress: Progress) => void): Promise<PyodideAPI> {
  const { files } = manifest;
  const total = Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const fetchFile = (file: RuntimeFile) =>
    download(file, (count) => {
      received += count;
      const stage = received < total ? "Downloading Python" : "Starting Python";
      report({ fraction: received / total, stage });
    });

  forgetRuntime(Object.values(files));
  const core = [fetchFile(files.glue), fetchFile(files.wasm), fetchFile(files.stdlib)] as const;
  const packages = [files.libraries, files.lcs, files.bridge].map(fetchFile);
  // The core downloads are awaited here too, since Pyodide swallows their errors.
  const [, archives, pyodide] = await Promise.all([
    Promise.all(core),
    Promise.all(packages),
    startInterpreter(...core),
  ]);

  report({ fraction: 1, stage: "Importing NumPy and lcs" });
  for (const archive of archives) install(pyodide, archive);
  // Each widget imports the parts of `lcs` that it uses.
  pyodide.runPython("import numpy.random, site_demos.bridge");
  offerLibraries(pyodide);
  await allKept();
  return pyodide;
}
