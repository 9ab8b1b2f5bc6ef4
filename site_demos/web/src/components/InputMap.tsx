import type { InputMapRecord } from "#python/systems/input_map";
import { cellBorders, runs } from "./cells";
import { formatNumber } from "./format";
import { Legend } from "./Legend";
import { Panel } from "./Panel";
import { Symbols } from "./Symbols";

interface InputMapProps {
  map: InputMapRecord;
  /** An input to ring, as its place in counting order. */
  highlighted?: number;
  /** Called with the input that was clicked. Give the keyboard another way to choose one. */
  onPick?: (input: number) => void;
}

// A longer row is folded into several lines, so that a cell stays visible on a phone.
const LONGEST_LINE = 64;

const MARKS = [
  { letter: "r", label: "right", paint: "var(--lcs-right-fill)" },
  { letter: "w", label: "wrong", paint: "var(--lcs-wrong-fill)" },
  { letter: "n", label: "no rule matches", paint: "var(--lcs-empty-fill)" },
];

/** The smaller the cells, the further out the ring, or it would hide the one that it marks. */
function ring(cell: number, width: number): string {
  const margin = width / 128;
  const side = 1 + 2 * margin;
  return `M${(cell % width) - margin} ${Math.floor(cell / width) - margin}h${side}v${side}h-${side}z`;
}

export function score({ right, rows }: InputMapRecord): string {
  return `${formatNumber(right)} of ${formatNumber(rows.join("").length)} right`;
}

export function InputPanel(props: InputMapProps) {
  return (
    <Panel title="Every input" note={score(props.map)}>
      <InputMap {...props} />
    </Panel>
  );
}

/** Every input of a multiplexer: a row for each address, a cell for each input. */
export function InputMap({ map, highlighted, onPick }: InputMapProps) {
  const length = map.rows[0]?.length ?? 1;
  const width = Math.min(length, LONGEST_LINE);
  const height = length / width;
  const borders = cellBorders(width, height);
  const all = map.rows.join("");
  const summary = MARKS.map(
    ({ letter, label }) => `${label}: ${formatNumber(all.split(letter).length - 1)}`,
  );

  const pick = (event: MouseEvent, address: number) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const cell = (share: number, cells: number) =>
      Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
    const x = cell((event.clientX - box.left) / box.width, width);
    const y = cell((event.clientY - box.top) / box.height, height);
    onPick?.(address * length + y * width + x);
  };

  return (
    <div
      class={onPick ? "lcs-input-map lcs-pickable" : "lcs-input-map"}
      role="img"
      aria-label={`All ${formatNumber(all.length)} inputs; ${summary.join("; ")}.`}
    >
      {map.rows.map((row, address) => {
        const lines = row.match(new RegExp(`.{${width}}`, "g")) ?? [];
        const ringed = (highlighted ?? -1) - address * length;
        return (
          <div key={address} class="lcs-input-row">
            <Symbols text={address.toString(2).padStart(map.addressBits, "0")} />
            <svg
              viewBox={`0 0 ${width} ${height}`}
              preserveAspectRatio="none"
              aria-hidden="true"
              style={{ aspectRatio: `${width} / ${height}` }}
              onClick={onPick && ((event) => pick(event, address))}
            >
              {MARKS.map(({ letter, paint }) => (
                <path key={letter} d={runs(lines, letter)} fill={paint} />
              ))}
              <path class="lcs-cell-borders" d={borders} />
              {ringed >= 0 && ringed < length && <path class="lcs-ring" d={ring(ringed, width)} />}
            </svg>
          </div>
        );
      })}
      <Legend entries={MARKS.map(({ label, paint }) => ({ label, paint, shape: "box" }))} />
    </div>
  );
}
