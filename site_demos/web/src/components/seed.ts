/** For `set("seed", nextSeed)`. Each press counts, however far behind the figure is. */
export function nextSeed({ values }: { values: { seed: number } }): number {
  return values.seed + 1;
}
