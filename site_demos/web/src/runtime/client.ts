/** The page's handle on Python. */
import { Connection } from "./connection";
import type { Progress } from "./python";

export type { Progress };

export class Runtime {
  /** Goes up with each new worker. Whatever an earlier worker held is gone. */
  generation = 0;
  #connection: Connection | undefined;
  readonly #listeners = new Set<(progress: Progress) => void>();

  /** Python is loading or loaded. */
  get started(): boolean {
    return this.#connection?.ended === false;
  }

  /** Loads Python unless it is loading or loaded. After a failure or `stop`, starts afresh. */
  async start(): Promise<void> {
    await this.#connect().ready;
  }

  /** Follows the loading. Returns a function that stops following. */
  onProgress(listener: (progress: Progress) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The answer of `site_demos.bridge.handle`, after starting Python if need be. */
  async call(request: string): Promise<string> {
    return this.#connect().call(request);
  }

  /**
   * The answer of `site_demos.bridge.examples.runner.run`. This cuts the worker off from the
   * network for good and may never return, so the widgets' runtime is not the one to ask.
   */
  async runExamples(request: string, write: (text: string) => void): Promise<string> {
    return this.#connect().runExamples(request, write);
  }

  /** Ends the worker, even in an endless loop, and rejects whatever waits on it. */
  stop(): void {
    this.#connection?.end(new Error("Python was stopped"));
  }

  #connect(): Connection {
    if (!this.#connection || this.#connection.ended) {
      this.#connection = new Connection((progress) => {
        for (const listener of this.#listeners) listener(progress);
      });
      this.generation += 1;
    }
    return this.#connection;
  }
}

/** Shared by all widgets. Instant navigation keeps modules, so it outlives each page. */
export const runtime = new Runtime();
