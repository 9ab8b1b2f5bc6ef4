export interface LegendEntry {
  label: string;
  /** Any CSS colour. */
  paint: string;
  shape: "line" | "dashed" | "box" | "band" | "pinned";
}

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <div class="lcs-legend">
      {entries.map(({ label, paint, shape }) => (
        <span key={label}>
          <i data-shape={shape} style={{ color: paint }} />
          {label}
        </span>
      ))}
    </div>
  );
}
