import type { MazeRecord } from "#python/systems/maze_demo";
import { paint } from "./colours";
import { Legend } from "./Legend";

/** Each move is drawn as two halves, so that one over an edge comes back in at the other side. */
function trailPath({ grid, trail }: MazeRecord): string {
  const height = grid.length;
  const width = grid[0]?.length ?? 1;
  return trail
    .map(([[row, column], [down, across]]) => {
      const x = (column + across + width) % width;
      const y = (row + down + height) % height;
      return `M${column} ${row}l${across / 2} ${down / 2}M${x} ${y}l${-across / 2} ${-down / 2}`;
    })
    .join("");
}

function Cell({ symbol }: { symbol: string }) {
  const food = "FG".includes(symbol);
  return (
    <>
      <rect class="lcs-maze-floor" x={-0.5} y={-0.5} width={1} height={1} />
      {food && <circle r={0.3} fill={paint("category-2")} />}
      {!food && symbol !== "." && (
        <rect class="lcs-maze-rock" x={-0.42} y={-0.42} width={0.84} height={0.84} rx={0.16} />
      )}
    </>
  );
}

/** Any maze, with a policy as arrows and one walk as a trail. */
export function MazeFigure({ maze }: { maze: MazeRecord }) {
  const { grid, places, start } = maze;
  const shortest = places.filter((place) => place.shortest).length;
  return (
    <div class="lcs-maze">
      <svg
        viewBox={`-0.5 -0.5 ${grid[0]?.length} ${grid.length}`}
        role="img"
        aria-label={`A maze. In ${shortest} of its ${places.length} open cells, the chosen move is on a shortest way to food.`}
      >
        {grid.flatMap((symbols, row) =>
          [...symbols].map((symbol, column) => (
            <g key={`${row} ${column}`} transform={`translate(${column} ${row})`}>
              <Cell symbol={symbol} />
            </g>
          )),
        )}
        <g class="lcs-maze-trail">
          <path d={trailPath(maze)} />
          {start && <circle cx={start[1]} cy={start[0]} r={0.36} />}
        </g>
        {places.map(
          ({ cell: [row, column], heading, shortest }) =>
            heading && (
              <path
                key={`arrow ${row} ${column}`}
                class="lcs-maze-arrow"
                d="M-.25 0H.25M.08 -.16L.25 0L.08 .16"
                stroke={paint(shortest ? "right" : "wrong")}
                transform={`translate(${column} ${row}) rotate(${Math.round((Math.atan2(...heading) * 180) / Math.PI)})`}
              />
            ),
        )}
      </svg>
      <Legend
        entries={[
          { label: "shortest way", paint: paint("right"), shape: "line" },
          { label: "longer way", paint: paint("wrong"), shape: "line" },
          { label: "latest walk", paint: paint("best"), shape: "band" },
          { label: "food", paint: paint("category-2"), shape: "box" },
          { label: "rock", paint: "var(--lcs-edge)", shape: "box" },
        ]}
      />
    </div>
  );
}
