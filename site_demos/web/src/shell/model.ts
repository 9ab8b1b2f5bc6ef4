/** All that the shell draws. The build and the browser start from the same model. */
import type { State, Value } from "../view";

/** Settings by name, as the reader types them. Only Python parses them. */
export type Texts = Record<string, string>;

export interface Control {
  name: string;
  label: string;
  help: string;
  kind: "integer" | "number" | "switch" | "choice" | "text";
  low: number | null;
  high: number | null;
  unset: string;
  allowed: string;
  choices: { text: string; label: string }[];
}

export interface RunProgress {
  steps: number;
  done: string | null;
}

export interface Snapshot extends RunProgress {
  values: Record<string, Value>;
  texts: Texts;
  frame: unknown;
  /** Words for how far the run has come, in place of its count of steps. */
  status?: string;
}

/** Written by `site_demos.bridge.manifest`. The first snapshot's texts are the defaults. */
export interface Manifest {
  name: string;
  id: string;
  title: string;
  run: { unit: string; pace: number; repeatable: boolean } | null;
  ownSession: boolean;
  seedBox: boolean;
  shown: string[];
  panels: { title: string; names: string[] }[];
  live: string[];
  /** The settings that hold what a reader has made. */
  undoable: string[];
  /** The settings that hold a reader's file. */
  files: Record<string, { megabytes: number; details: string[] }>;
  controls: Record<string, Control>;
  presets: { title: string; texts: Texts }[];
  inactive: { names: string[]; reason: string; when: Texts; unless: Texts }[];
  first: Snapshot;
}

export interface Problem {
  /** Empty when no single setting is at fault. */
  setting: string;
  message: string;
}

export type Speed = "slow" | "normal" | "full";

export interface Model {
  manifest: Manifest;
  snapshot: Snapshot;
  /** The latest point that this run has reached, which is the end of its timeline. */
  furthest: Snapshot;
  /** The step that the figure is on its way to. */
  seeking: number | null;
  /** The only steps that the timeline can show, if the run cannot be replayed. */
  stops: number[] | null;
  /** The end of the run before this one. */
  previous: Snapshot | null;
  pinned: Snapshot | null;
  /** Counts calls of `setUp`, each of which also drops what the view holds. */
  setUps: number;
  /** What the form holds, which may be ahead of the snapshot. */
  texts: Texts;
  speed: Speed;
  awake: boolean;
  running: boolean;
  /** The figure is the page's own run, not one that the reader began. */
  previewing: boolean;
  /** The link has settings that the figure does not show yet. */
  linked: boolean;
  /** The form differs from a run that has begun. */
  needsRestart: boolean;
  problems: Problem[];
  notice: string;
  failure: string;
  loading: { fraction: number; stage: string } | null;
  shared: { kind: "link" | "script"; text: string; copied: boolean } | null;
}

export function firstModel(manifest: Manifest): Model {
  return {
    manifest,
    snapshot: manifest.first,
    furthest: manifest.first,
    seeking: null,
    stops: manifest.ownSession ? [manifest.first.steps] : null,
    previous: null,
    pinned: null,
    setUps: 0,
    texts: manifest.first.texts,
    speed: "normal",
    awake: false,
    running: false,
    previewing: manifest.first.steps > 0,
    linked: false,
    needsRestart: false,
    problems: [],
    notice: "",
    failure: "",
    loading: null,
    shared: null,
  };
}

export function stateOf(model: Model): State {
  if (model.failure) return "error";
  if (model.loading) return "loading";
  if (!model.awake) return "idle";
  if (model.running) return "running";
  if (model.previewing) return "ready";
  if (model.snapshot.done) return "done";
  return model.snapshot.steps > 0 ? "paused" : "ready";
}

/** Why a setting does nothing at present, if so. One that is at fault can always be put right. */
export function whyInactive(
  { manifest, texts, problems }: Model,
  name: string,
): string | undefined {
  if (problems.some(({ setting }) => setting === name)) return undefined;
  const holds = ([other, text]: [string, string]) =>
    texts[other]?.toLowerCase() === text.toLowerCase();
  return manifest.inactive.find(
    ({ names, when, unless }) =>
      names.includes(name) &&
      Object.entries(when).every(holds) &&
      !Object.entries(unless).some(holds),
  )?.reason;
}

/** The entries of `texts` that differ from `others`. */
export function differences(texts: Texts, others: Texts): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name, text]) => text !== others[name]));
}

export function isEmpty(texts: Texts): boolean {
  return Object.keys(texts).length === 0;
}
