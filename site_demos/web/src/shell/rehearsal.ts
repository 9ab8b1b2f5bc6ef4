/** Lets Python prepare for later pages, whenever no widget has needed it for a while. */
import { runtime } from "../runtime/client";

// In milliseconds. It is longer than the gaps in a quick run, which would otherwise stutter.
const QUIET = 50;

let waiting = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let finishedGeneration = 0;

async function rehearse(): Promise<void> {
  const started = timer;
  while (timer === started && runtime.started && finishedGeneration !== runtime.generation) {
    const reply = JSON.parse(await runtime.call('{"operation":"rehearse"}'));
    if (!reply.result) finishedGeneration = runtime.generation;
  }
}

/** Holds the rehearsal back until a widget has its answer, and a little longer. */
export async function givingWayTo<Result>(answer: Promise<Result>): Promise<Result> {
  clearTimeout(timer);
  timer = undefined;
  waiting += 1;
  try {
    return await answer;
  } finally {
    // A worker that dies meanwhile is reported to the next widget that needs it.
    if (--waiting === 0) timer = setTimeout(() => rehearse().catch(() => {}), QUIET);
  }
}
