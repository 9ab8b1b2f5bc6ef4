import type { Props } from "#python/widgets/queens_board";
import { Stats } from "../components/Stats";

const CROWN = "M-.25 .16L-.32-.17L-.13-.02L0-.29L.13-.02L.32-.17L.25 .16zM-.25 .21h.5v.08h-.5z";

export default function QueensBoard({ frame, values, texts, set }: Props) {
  const { rows, cost, threats, lines } = frame;
  const centre = (column: number) => `${column + 0.5} ${(rows[column] ?? 0) + 0.5}`;

  function move(column: number, row: number) {
    const next = [...texts.rows].map(Number);
    const other = next.indexOf(row);
    if (values.trade && other >= 0) next[other] = next[column] ?? row;
    next[column] = row;
    set("rows", next.join(""));
  }

  return (
    <div class="queens_board">
      {/* A form keeps its radio buttons apart from those of the page's other boards. */}
      <form class="queens_board-board">
        {rows.map((standing, column) => (
          // Radio buttons give each column one tab stop, and arrow keys that move its queen.
          <div key={column} role="radiogroup" aria-label={`Queen of column ${column}`}>
            {threats.map((counts, row) => (
              <label
                key={row}
                data-row={row}
                data-column={column}
                data-dark={(row + column) % 2 === 1}
              >
                <input
                  type="radio"
                  name={`column-${column}`}
                  aria-label={`Row ${row}, attacked by ${counts[column]}`}
                  checked={row === standing}
                  onChange={() => move(column, row)}
                />
                {values.counts && row !== standing && counts[column]}
              </label>
            ))}
          </div>
        ))}
        <svg
          viewBox={`0 0 ${rows.length} ${rows.length}`}
          role="img"
          aria-label={`Queens on rows ${rows.join(", ")}. Attacking pairs: ${cost}`}
        >
          <path
            class="queens_board-lines"
            d={lines.map(([left, right]) => `M${centre(left)}L${centre(right)}`).join("")}
          />
          {rows.map((row, column) => (
            <path
              key={column}
              d={CROWN}
              transform={`translate(${centre(column)})`}
              class={threats[row]?.[column] ? "lcs-wrong" : "lcs-right"}
            />
          ))}
        </svg>
      </form>
      <div aria-live="polite">
        <Stats
          stats={[
            { label: "Attacking pairs", value: cost, colour: cost ? "wrong" : "right" },
            { label: "Genome", value: rows.join(" "), note: "each column's row, from the top" },
          ]}
        />
        <span class="lcs-note">
          Click a square to move that column's queen there.
          {values.trade && " The queen on that row takes her old one."}
        </span>
      </div>
    </div>
  );
}
