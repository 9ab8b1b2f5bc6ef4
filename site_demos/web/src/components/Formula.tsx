import type { FormulaRecord } from "#python/hybrids/small_formula";

interface FormulaProps {
  formula: FormulaRecord;
  /** Words under each variable. */
  notes?: string[] | undefined;
  /** Variables to outline, from 0. */
  marked?: number[];
  /** A clause to outline. */
  chosen?: number | undefined;
  weighted?: boolean;
  onFlip?(variable: number): void;
}

export const letterOf = (variable: number) => String.fromCharCode(97 + variable);

/** The variables, over the clauses. A literal that is true is underlined. */
export function Formula({ formula, notes, marked = [], chosen, weighted, onFlip }: FormulaProps) {
  const Variable = onFlip ? "button" : "span";
  return (
    <div class="lcs-formula">
      <div class="lcs-formula-variables">
        {formula.bits.map((bit, variable) => (
          <div key={variable}>
            <Variable
              data-marked={marked.includes(variable)}
              {...(onFlip && { type: "button", onClick: () => onFlip(variable) })}
            >
              {letterOf(variable)} = <b class={bit ? "lcs-one" : "lcs-zero"}>{bit}</b>
            </Variable>
            {notes && <span class="lcs-note">{notes[variable]}</span>}
          </div>
        ))}
      </div>
      <div class="lcs-formula-clauses">
        {formula.clauses.map((clause, place) => (
          <div key={place} data-false={clause.false} data-marked={place === chosen}>
            <span
              role="img"
              aria-label={clause.false ? "False:" : "True:"}
              class={clause.false ? "lcs-wrong" : "lcs-right"}
            >
              {clause.false ? "✗" : "✓"}
            </span>
            <span>
              {clause.literals.map((literal, index) => {
                const variable = Math.abs(literal) - 1;
                const Literal = formula.bits[variable] === Number(literal > 0) ? "u" : "span";
                return (
                  <span key={literal}>
                    {index > 0 && " or "}
                    <Literal>{`${literal < 0 ? "¬" : ""}${letterOf(variable)}`}</Literal>
                  </span>
                );
              })}
            </span>
            {weighted && clause.weight > 1 && <b>×{clause.weight}</b>}
          </div>
        ))}
      </div>
    </div>
  );
}
