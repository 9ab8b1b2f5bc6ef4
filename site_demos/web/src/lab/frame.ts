/** What `site_demos.bridge.lab.figure` sends. */
import type { Colour } from "../components/colours";

export type Axis = "inputs" | "seconds";

export type Curve = Record<"x" | "mean" | "low" | "high", number[]>;

export interface Comparison {
  title: string;
  lines: ({ label: string; colour: Colour } & Record<Axis, Curve>)[];
}

export interface RunMark {
  number: number;
  seed: number;
  state: "waiting" | "begun" | "solved" | "unsolved" | "failed";
  accuracy: number | null;
}

export interface SummaryRow {
  label: string;
  colour: Colour;
  solved: number;
  finished: number;
  /** The 95% interval of the success rate, or 0 before any run has ended. */
  success: [number, number] | 0;
  inputs: number | null;
  seconds: number | null;
  accuracy: number | null;
  runs: RunMark[];
}

interface InspectedRun {
  number: number;
  key: string;
  name: string;
  fileName: string;
  accuracy: number | null;
  error: string | null;
}

export interface RulesInspection extends InspectedRun {
  population: number;
  condensed: boolean;
  /** The rules that are left off a long list. */
  more: number;
  rules: { text: string; ideal: boolean }[];
  ideal: { text: string; held: boolean }[] | null;
}

export interface Program {
  text: string;
  nodes: number;
}

export interface ProgramInspection extends InspectedRun {
  program: Program;
  idealProgram?: Program;
}

export type Inspection = RulesInspection | ProgramInspection;

export interface Frame {
  comparisons: Comparison[];
  summary: SummaryRow[];
  inspection: Inspection | null;
}
