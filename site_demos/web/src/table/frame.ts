/** What `site_demos.bridge.widgets.table` sends. */
import type { ViewProps } from "../view";

export interface Column {
  name: string;
  /** Such as "numbers" or "4 labels". */
  kind: string;
  /** Its decimal mark, unit and missing marks, in words. */
  details: string;
  faulty: boolean;
  missing: number;
  role: "input" | "target" | "ignored";
}

export interface Sheet {
  name: string;
  own: boolean;
  about: string;
  rows: number;
  notes: string[];
  columns: Column[];
  /** Rows from all parts of the table. A missing cell is `null`. */
  preview: { number: number; cells: (string | null)[] }[];
}

export interface Rule {
  /** Each test's text, cut around its column's name. */
  clauses: { before: string; column: string; after: string }[];
  answer: string;
  /** The place of its answer among the classes. */
  kind: number;
  support: number;
  right: number;
  precision: string;
}

export interface Probe {
  /** Each cell as written, and what the model takes it, or the typed text, to mean. */
  inputs: { name: string; labels: string[] | null; text: string; meaning: string }[];
  rule: number | null;
  /** The table's own answer, while the row is unchanged. */
  truth: string | null;
  problem: string;
}

export interface Result {
  rules: Rule[];
  classes: string[];
  /** Held-out rows by true class, then by answer; `null` if there are too many classes. */
  confusion: number[][] | null;
  probe: Probe;
}

export interface Learning {
  trials: number;
  learnt: number;
  heldOut: number;
  baseline: number | null;
  finished: boolean;
  /** One for each round that has begun. */
  populations: { x: number[]; y: number[] }[];
  lists: { x: number[]; accuracy: (number | null)[]; rules: number[] };
}

export interface Frame {
  builtIn: { name: string; title: string }[];
  megabytes: number;
  sheet: Sheet;
  /** Why nothing can be learnt with this target. */
  problem: string;
  learning: Learning | null;
  result: Result | null;
}

type Setting = "data" | "file" | "target" | "ignore" | "keep" | "row" | "cells" | "new_rows";

export type Props = ViewProps<Frame, Record<Setting, string | number | boolean | null>>;
