/** The worker that holds Python, so that no computation stalls the page. */
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import { seal } from "../examples/seal";
import { withoutDownloadTraceback } from "./onDemand";
import { type Progress, startPython } from "./python";

/** Sent as plain data. A callback's proxy would give a reader's code a way into the page. */
export interface Notice {
  progress?: Progress;
  output?: string;
}

const notify = (notice: Notice) => postMessage(notice);

let pyodide: PyodideAPI;
let handle: (request: string) => string;
let runExamples: ((request: string, send: (output: string) => void) => string) | undefined;

function answer(python: () => string): string | Promise<never> {
  try {
    return python();
  } catch (error) {
    if (error instanceof Error && error.name === "PythonError") {
      throw withoutDownloadTraceback(error);
    }
    // Anything but a Python exception leaves the interpreter unusable. The page hears of it as
    // a crash, ends this worker and rejects the call, so no answer is due.
    reportError(error);
    return new Promise(() => {});
  }
}

function prepareForExamples() {
  // Text that goes around `sys.stdout` would otherwise reach the console, with no cap.
  const discard = { write: (bytes: Uint8Array) => bytes.length };
  pyodide.setStdout(discard);
  pyodide.setStderr(discard);
  seal();
  return pyodide.pyimport("site_demos.bridge.examples.runner").run;
}

const service = {
  async start(): Promise<void> {
    pyodide = await startPython((progress) => notify({ progress }));
    const bridge = pyodide.pyimport("site_demos.bridge");
    handle = (request) => bridge.handle(request);
  },

  call: (request: string) => answer(() => handle(request)),

  runExamples(request: string) {
    const run = runExamples ?? prepareForExamples();
    runExamples = run;
    return answer(() => run(request, (output: string) => notify({ output })));
  },
};

export type Service = typeof service;

expose(service);
