import type { Snapshot } from "./model";

const MOST_SNAPSHOTS = 200;
/** Of all the snapshots together, as JSON. */
const MOST_CHARACTERS = 4_000_000;

/** Snapshots from along one run, so that the timeline answers before Python has replayed it. */
export class Recording {
  #kept: { snapshot: Snapshot; size: number }[] = [];
  /** The fewest steps between two snapshots. It grows whenever the recording is full. */
  #gap = 1;

  get steps(): number[] {
    return this.#kept.map(({ snapshot }) => snapshot.steps);
  }

  add(snapshot: Snapshot): void {
    if (this.steps.some((steps) => Math.abs(steps - snapshot.steps) < this.#gap)) return;
    this.#kept.push({ snapshot, size: JSON.stringify(snapshot).length });
    this.#kept.sort((one, other) => one.snapshot.steps - other.snapshot.steps);
    while (this.#full) {
      this.#kept = this.#kept.filter((_, index) => index % 2 === 0);
      const { steps } = this;
      this.#gap = Math.max(2 * this.#gap, ((steps.at(-1) ?? 0) - (steps[0] ?? 0)) / steps.length);
    }
  }

  get snapshots(): Snapshot[] {
    return this.#kept.map(({ snapshot }) => snapshot);
  }

  get #full(): boolean {
    const size = this.#kept.reduce((sum, { size }) => sum + size, 0);
    return this.#kept.length > (size > MOST_CHARACTERS ? 1 : MOST_SNAPSHOTS);
  }
}

/** The snapshot that is nearest to a step; of equals, the first. */
export function nearest(steps: number, first: Snapshot, ...others: Snapshot[]): Snapshot {
  const distance = (snapshot: Snapshot) => Math.abs(snapshot.steps - steps);
  return others.reduce((best, other) => (distance(other) < distance(best) ? other : best), first);
}
