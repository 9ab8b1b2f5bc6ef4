import type { StrengthRecord } from "#python/systems/strength_demo";
import { Bars } from "./Bars";
import { CATEGORIES, category } from "./colours";
import { formatNumber } from "./format";
import { LineChart } from "./LineChart";
import { Symbols } from "./Symbols";

export function formatStrength(strength: number): string {
  return formatNumber(Math.round(strength * 10) / 10);
}

export function StrengthChart({ record, height }: { record: StrengthRecord; height: number }) {
  return (
    <LineChart
      label="Each rule’s strength after every trial"
      x={record.trials}
      series={record.rules.map((rule, place) => ({
        label: `${place + 1}`,
        colour: category(place),
        y: rule.strengths,
        dashed: place >= CATEGORIES,
      }))}
      xTitle="Trials"
      yTitle="Strength of rule"
      xRange={[0, 10]}
      yRange={[0, 1.05 * highestStrength(record)]}
      height={height}
    />
  );
}

export function highestStrength(record: StrengthRecord): number {
  return Math.max(...record.rules.flatMap((rule) => rule.strengths));
}

export function StrengthBars({ record }: { record: StrengthRecord }) {
  const bars = record.rules.map((rule, place) => ({
    label: (
      <>
        {place + 1}&ensp;
        <Symbols text={rule.text} />
      </>
    ),
    value: rule.strengths.at(-1) ?? 0,
    colour: category(place),
  }));
  return (
    <Bars label="Strengths" bars={bars} maximum={highestStrength(record)} format={formatStrength} />
  );
}
