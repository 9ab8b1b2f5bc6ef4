/** Grids as SVG paths, one unit to a cell. Thousands of elements would be slow to redraw. */

/** One rectangle for each unbroken run of a letter. */
export function runs(lines: string[], letter: string): string {
  return lines
    .flatMap((line, y) =>
      [...line.matchAll(new RegExp(`${letter}+`, "g"))].map(
        (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`,
      ),
    )
    .join("");
}

export function cellBorders(width: number, height: number): string {
  const upright = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`);
  const level = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`);
  return [...upright, ...level].join("");
}
