import type { Props } from "#python/widgets/formula";
import { Button } from "../components/Button";
import { Formula } from "../components/Formula";

const HEAVIEST = 9;

export default function FormulaByHand(props: Props) {
  const { frame, values, texts, set } = props;
  const { weighted } = values;
  const gains = frame.makes.map((make, variable) => make - (frame.breaks[variable] ?? 0));
  const wrong = frame.clauses.filter((clause) => clause.false).length;
  const heavier = ({ clauses }: Props["frame"]) =>
    clauses.map((clause) => Math.min(HEAVIEST, clause.weight + +clause.false)).join("");
  const flipped = (variable: number) =>
    [...texts.bits].map((bit, place) => (place === variable ? 1 - +bit : bit)).join("");
  return (
    <>
      <Formula
        formula={frame}
        weighted={weighted}
        notes={weighted ? gains.map((gain) => `gain ${gain}`.replace("-", "−")) : undefined}
        marked={weighted ? [...gains.keys()].filter((variable) => (gains[variable] ?? 0) > 0) : []}
        onFlip={(variable) => set("bits", flipped(variable))}
      />
      <div class="lcs-row formula-foot">
        <strong class={wrong ? "lcs-wrong" : "lcs-right"} aria-live="polite">
          {wrong ? `False clauses: ${wrong}` : "Satisfied"}
        </strong>
        {weighted && (
          <>
            <Button off={!wrong} onPress={() => set("weights", (now) => heavier(now.frame))}>
              Raise weights
            </Button>
            <Button onPress={() => set("weights", "1".repeat(frame.clauses.length))}>
              Clear weights
            </Button>
          </>
        )}
      </div>
    </>
  );
}
