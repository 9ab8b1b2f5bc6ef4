/** The worker for readers' code. It is not the widgets', so stopping it costs them nothing. */
import { Runtime } from "../runtime/client";
import type { Chart } from "./Charts";

export interface Failure {
  text: string;
  line: number | null;
  /** Which earlier example failed, if it was not the one that the reader ran. */
  place: number | null;
  /** Memory ran out. */
  exhausted?: boolean;
}

export interface Outcome {
  failure: Failure | null;
  charts: Chart[];
  /** The code changed a module, so this Python is of no use for another run. */
  patched: boolean;
}

export const python = new Runtime();

/** Ends whatever runs, and has a new Python ready for the next run. */
export function restart(): void {
  python.stop();
  warmUp();
}

export function warmUp(): void {
  // The next run tries again, and reports a failure.
  python.start().catch(() => {});
}
