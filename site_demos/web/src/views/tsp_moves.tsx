import { useState } from "preact/hooks";
import type { Props } from "#python/widgets/tsp_moves";
import { Button } from "../components/Button";
import { formatNumber, formatPercent } from "../components/format";
import { Stats } from "../components/Stats";
import { Edges, edgesOf, spot, viewBox, without } from "../components/TourMap";

type Now = Pick<Props, "frame" | "values">;

export default function TspMoves({ frame, values, load }: Props) {
  const { points, names, length, change, shortest } = frame;
  const [picked, pick] = useState<number | null>(null);
  const [remark, say] = useState("");
  const [edges, old] = [edgesOf(frame.tour), edgesOf(frame.before)];

  function go(move: (now: Now) => string | null | undefined, otherwise = "", undoing = false) {
    pick(null);
    load((now) => {
      const tour = move(now);
      say(tour ? "" : otherwise);
      return tour ? { tour, before: undoing ? tour : now.values.tour } : {};
    });
  }

  function choose(place: number) {
    say("");
    if (picked === null || picked === place) return pick(picked === null ? place : null);
    const key = `${Math.min(picked, place)} ${Math.max(picked, place)}`;
    go(() => frame.swaps[key], "Those edges meet at a city. Pick two that do not.");
  }

  const commands = {
    "Find a 2-opt move": () => go((now) => now.frame.two_opt, "No 2-opt move shortens this tour."),
    "Find an Or-opt move": () =>
      go((now) => now.frame.or_opt, "The search finds no Or-opt move that helps."),
    Undo: () => go((now) => now.values.before, "", true),
  };

  return (
    <div class="tsp_moves">
      <Stats
        stats={[
          { label: "Length", value: length },
          {
            label: "Last move",
            value: change ? `${change > 0 ? "+" : "−"}${formatNumber(Math.abs(change))}` : "–",
            ...(change ? { colour: change > 0 ? "wrong" : "right" } : {}),
          },
          { label: "Too long by", value: formatPercent(length / shortest - 1) },
        ]}
      />
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a drawing. */}
      <svg
        class="lcs-tour-map"
        viewBox={viewBox(510)}
        role="group"
        aria-label={`The tour ${[...values.tour].join(" ")}, ${length} long`}
      >
        <Edges
          points={points}
          layers={[
            { edges: without(old, edges), look: "dashed" },
            { edges, colour: "category-5" },
            { edges: without(edges, old), colour: change > 0 ? "wrong" : "right", look: "bold" },
          ]}
        />
        {edges.map(([one, other], place) => (
          // biome-ignore lint/a11y/useSemanticElements: a button cannot be a line.
          <path
            key={place}
            class="tsp_moves-edge"
            d={`M${spot(points, one)} ${spot(points, other)}`}
            role="button"
            tabindex={0}
            aria-label={`Edge ${[names[one], names[other]].sort().join(" to ")}`}
            aria-pressed={picked === place}
            onClick={() => choose(place)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" && event.key !== " ") return;
              event.preventDefault();
              choose(place);
            }}
          />
        ))}
        {points.map((_, city) => (
          <g key={city} class="tsp_moves-city" transform={`translate(${spot(points, city)})`}>
            <circle r="25" />
            <text>{names[city]}</text>
          </g>
        ))}
      </svg>
      <div class="lcs-row lcs-race-row">
        {Object.entries(commands).map(([label, command]) => (
          <Button key={label} onPress={command}>
            {label}
          </Button>
        ))}
      </div>
      <div class="lcs-note" aria-live="polite">
        {remark || (picked === null ? "Pick two edges to remove." : "Now pick the second edge.")}
      </div>
    </div>
  );
}
