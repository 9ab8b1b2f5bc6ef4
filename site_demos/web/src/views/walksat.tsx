import type { Frame, Props } from "#python/widgets/walksat";
import { Formula, letterOf } from "../components/Formula";

const MOST_COUNTS = 12;

function plan({ next, breaks }: Frame): string {
  if (!next) return "Satisfied.";
  const [, variable, byChance] = next;
  const greedy = breaks[variable - 1] ? "it breaks the fewest" : "it breaks nothing";
  const reason = byChance ? "picked at random" : `as ${greedy}`;
  return `Next, in the outlined clause: flip ${letterOf(variable - 1)}, ${reason}.`;
}

export default function WalkSAT({ frame }: Props) {
  const { next, counts } = frame;
  return (
    <>
      <Formula
        formula={frame}
        notes={frame.breaks.map((count) => `breaks ${count}`)}
        marked={next ? [next[1] - 1] : []}
        chosen={next?.[0]}
      />
      <div class="walksat-story">
        <strong>{plan(frame)}</strong>
        <div class="lcs-note">
          False clauses: {counts.length > MOST_COUNTS && "… "}
          {counts.slice(-MOST_COUNTS).join(", ")}
        </div>
      </div>
    </>
  );
}
