import type { Props } from "#python/widgets/queens_race";
import { paint } from "../components/colours";
import { Race } from "../components/Race";

const MOST_CHEQUERED = 40;

function chequers(size: number): string {
  return Array.from({ length: size * size }, (_, at) => [at % size, Math.floor(at / size)] as const)
    .map(([column, row]) => ((column + row) % 2 ? `M${column} ${row}h1v1h-1z` : ""))
    .join("");
}

export default function QueensRace({ frame }: Props) {
  return (
    <Race frame={frame} measure="attacking pairs">
      {([rows, threats], { name }) => {
        const size = rows.length;
        // On a large board a queen is drawn wider than her square, or she could not be seen.
        const width = Math.max(0.75, Math.sqrt(size) / 4.5);
        const queens = (attacked: boolean) =>
          rows
            .map((row, column) =>
              Boolean(threats[column]) === attacked ? `M${column + 0.5} ${row + 0.5}h0` : "",
            )
            .join("");
        return (
          <svg
            class="queens_race-board"
            viewBox={`0 0 ${size} ${size}`}
            role="img"
            aria-label={`${name}: ${threats.filter(Boolean).length} of ${size} queens are attacked`}
          >
            {size <= MOST_CHEQUERED && <path d={chequers(size)} fill="var(--lcs-wash)" />}
            <g stroke-width={width}>
              <path d={queens(false)} stroke={paint("right")} stroke-linecap="round" />
              <path d={queens(true)} stroke={paint("wrong")} stroke-linecap="square" />
            </g>
          </svg>
        );
      }}
    </Race>
  );
}
