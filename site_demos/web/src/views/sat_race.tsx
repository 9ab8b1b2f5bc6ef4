import type { Props } from "#python/widgets/sat_race";
import { cellBorders } from "../components/cells";
import { FileDrop } from "../components/FileDrop";
import { formatCount } from "../components/format";
import { Race } from "../components/Race";

export default function SATRace({ frame, load }: Props) {
  const { file, share } = frame;
  const cells = Math.ceil(frame.clauses / share);
  const columns = Math.max(8, Math.ceil(Math.sqrt(2 * cells)));
  const rows = Math.max(1, Math.ceil(cells / columns));
  const squares = (places: number[]) =>
    places.map((at) => `M${at % columns} ${Math.floor(at / columns)}h1v1h-1z`).join("");
  const full = Math.floor(cells / columns);
  return (
    <>
      <div class="lcs-note sat_race-about">
        {file && `${file}: `}
        {formatCount(frame.variables, "variable")} and {formatCount(frame.clauses, "clause")}.{" "}
        {share > 1
          ? `A square is ${share} clauses, and is red if any is false.`
          : "A square is a clause, and is red if false."}
      </div>
      <Race frame={frame} measure="false">
        {(picture, { name, cost }) => (
          <svg
            class="sat_race-clauses"
            viewBox={`0 0 ${columns} ${rows}`}
            role="img"
            aria-label={`${name} leaves ${cost} of the clauses false`}
          >
            <path d={`M0 0H${columns}V${full}H${cells % columns}v1H0z`} />
            <path d={squares(picture)} />
            <path d={cellBorders(columns, rows)} />
          </svg>
        )}
      </Race>
      <FileDrop label="Choose a formula" onFile={(dimacs) => load({ dimacs })}>
        {file
          ? "This one replaces the random formula and its settings."
          : "or drop a DIMACS CNF file here, of up to 1 MB."}
      </FileDrop>
      {file && (
        <button type="button" class="lcs-quiet" onClick={() => load({ dimacs: null })}>
          Back to random formulas
        </button>
      )}
    </>
  );
}
