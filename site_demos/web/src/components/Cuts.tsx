import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Colour, paint } from "./colours";
import { placeAfter } from "./keys";

export interface Cell {
  text: string | number;
  colour?: Colour | undefined;
  /** Gives the cell a heavy border, so that it stands out without colour. */
  marked?: boolean;
  /** Fills the cell, as for the genes of the second parent. */
  filled?: boolean;
}

export interface Row {
  label: string;
  cells: Cell[];
  /** Leaves a gap above, as between parents and children. */
  apart?: boolean;
}

interface CutsProps {
  /** All of one length. */
  rows: Row[];
  /** In rising order. A cut is the number of genes before it. */
  cuts: number[];
  /** Makes the cuts movable, by pointer, touch and arrow keys. They cannot pass each other. */
  onChange?: (cuts: number[]) => void;
  /** Lets a cut reach either end of the genome, as the ends of a slice may. */
  ends?: boolean;
}

/** Genomes as rows of cells, with cuts that run through all of them. */
export function Cuts({ rows, cuts, onChange, ends = false }: CutsProps) {
  const track = useRef<HTMLDivElement>(null);
  const length = rows[0]?.cells.length ?? 0;
  const margin = ends ? 0 : 1;
  const lowest = (index: number) => (cuts[index - 1] ?? margin - 1) + 1;
  const highest = (index: number) => (cuts[index + 1] ?? length - margin + 1) - 1;

  function move(index: number, wanted: number) {
    const place = Math.max(lowest(index), Math.min(highest(index), wanted));
    if (place !== cuts[index]) onChange?.(cuts.map((cut, at) => (at === index ? place : cut)));
  }

  function drag(index: number, event: TargetedPointerEvent<HTMLElement>) {
    if (!track.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = track.current.getBoundingClientRect();
    move(index, Math.round(((event.clientX - left) / width) * length));
  }

  function press(index: number, cut: number, event: TargetedKeyboardEvent<HTMLElement>) {
    const wanted = placeAfter(event, cut, length);
    if (wanted !== undefined) move(index, wanted);
  }

  return (
    <div class="lcs-cuts" data-movable={onChange ? "" : undefined} style={{ "--genes": length }}>
      {rows.map(({ label, cells, apart }) => (
        <div key={label} class={apart ? "lcs-cuts-row lcs-cuts-apart" : "lcs-cuts-row"}>
          <span class="lcs-note">{label}</span>
          <div role="img" aria-label={`${label}: ${cells.map((cell) => cell.text).join(" ")}`}>
            {cells.map(({ text, colour, marked, filled }, locus) => (
              <span
                key={locus}
                data-marked={marked ? "" : undefined}
                data-filled={filled ? "" : undefined}
                style={colour && { "--paint": paint(colour) }}
              >
                {text}
              </span>
            ))}
          </div>
        </div>
      ))}
      <div class="lcs-cuts-track" ref={track}>
        {cuts.map((cut, index) => {
          const style = { left: `${(100 * Math.max(0, Math.min(length, cut))) / length}%` };
          return onChange ? (
            <div
              key={index}
              role="slider"
              tabIndex={0}
              style={style}
              aria-label={cuts.length > 1 ? `Cut ${index + 1}` : "Cut"}
              aria-valuemin={lowest(index)}
              aria-valuemax={highest(index)}
              aria-valuenow={cut}
              aria-valuetext={cut ? `after gene ${cut}` : "before gene 1"}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => drag(index, event)}
              onKeyDown={(event) => press(index, cut, event)}
            />
          ) : (
            <div key={index} style={style} />
          );
        })}
      </div>
    </div>
  );
}
