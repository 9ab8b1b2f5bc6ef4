/** What the pre-build step tells the worker about the runtime's files. */
import type { LockfileInfo } from "pyodide";

export interface RuntimeFile {
  name: string;
  /** The gzipped size, which is what travels. */
  bytes: number;
}

export interface Manifest {
  files: Record<"glue" | "wasm" | "stdlib" | "libraries" | "lcs" | "bridge", RuntimeFile>;
  /** By top-level module. */
  onDemand: Record<string, RuntimeFile>;
  platform: LockfileInfo;
}

declare const RUNTIME_MANIFEST: Manifest;

export const manifest = RUNTIME_MANIFEST;
