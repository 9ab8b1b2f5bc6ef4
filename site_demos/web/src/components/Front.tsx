import type { TargetedKeyboardEvent } from "preact";
import type { Fits, FrontEntry } from "#python/gp/curves";
import { Button } from "./Button";
import { type Colour, paint } from "./colours";
import { formatCount, formatNumber } from "./format";
import { placeAfter } from "./keys";
import { Dots, Plot, type Point, placed, planeOf, Trace } from "./Plot";

interface FrontProps extends Fits {
  /** The reader's choice of size, or 0 for the search's. */
  nodes: number;
  onPick(nodes: number): void;
  /** A second error for each formula. */
  other?: { label: string; colour: Colour; errors: (number | null)[] };
}

/** The dots are one stop for Tab, and these keys move among them. */
function stepAmongDots(event: TargetedKeyboardEvent<HTMLElement>) {
  const dots = [...event.currentTarget.querySelectorAll("button")];
  const at = dots.indexOf(event.target as HTMLButtonElement);
  const index = placeAfter(event, at, dots.length - 1) ?? -1;
  dots[index]?.focus();
  dots[index]?.click();
}

/** The best formula of each size, as a chart to pick from. */
export function Front({ front, place, nodes, onPick, other }: FrontProps) {
  const sizes = front.map((entry) => entry.nodes);
  const points = front.map((entry): Point => [entry.nodes, entry.error ?? 0]);
  const plane = planeOf([0, Math.max(20, ...sizes) + 1], [0, 1.2 * (front[0]?.error || 1)]);
  const words = front.map((entry, index) => {
    const own = `${formatCount(entry.nodes, "node")}, error ${formatNumber(entry.error)}`;
    if (!other) return own;
    return `${own}, on ${other.label.toLowerCase()} ${formatNumber(other.errors[index] ?? null)}`;
  });
  const ends = [...new Set([words[0], words.at(-1)])].join(", to ");
  const move = (label: string, entry?: FrontEntry) => (
    <Button off={!entry} onPress={() => entry && onPick(entry.nodes)}>
      {label}
    </Button>
  );
  return (
    <div class="lcs-front">
      <Plot
        plane={plane}
        label={`The front has ${formatCount(front.length, "formula")}${ends && `: ${ends}`}.`}
        xTitle="Nodes"
        yTitle="Error"
        height={7}
        legend={
          other
            ? [
                { label: "Its own points", paint: paint("best"), shape: "line" },
                { label: other.label, paint: paint(other.colour), shape: "line" },
              ]
            : []
        }
        overlay={
          <div role="toolbar" aria-label="Formulas on the front" onKeyDown={stepAmongDots}>
            {points.map((point, index) => (
              <button
                type="button"
                key={point[0]}
                tabIndex={index === place ? 0 : -1}
                aria-label={words[index]}
                aria-pressed={index === place}
                style={placed(plane, point)}
                onClick={() => onPick(point[0])}
              />
            ))}
          </div>
        }
      >
        {other && (
          <>
            <Trace x={sizes} y={other.errors} colour={other.colour} />
            <Dots
              points={other.errors.flatMap((y, at): Point[] =>
                y === null ? [] : [[sizes[at] ?? 0, y]],
              )}
              colour={other.colour}
            />
          </>
        )}
        <Trace x={sizes} y={front.map((entry) => entry.error)} colour="best" />
        <Dots points={points} colour="best" />
      </Plot>
      <div class="lcs-row lcs-front-buttons">
        {move("Shorter", front[place - 1])}
        {move("Longer", front[place + 1])}
        <Button off={!nodes} onPress={() => onPick(0)}>
          Search's choice
        </Button>
      </div>
    </div>
  );
}

export function FormulaBox({ children }: { children: string }) {
  return <div class="lcs-formula-box">{children}</div>;
}
