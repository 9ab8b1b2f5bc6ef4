import type { Props } from "#python/widgets/knapsack";
import { Button } from "../components/Button";
import { Stats } from "../components/Stats";
import { Symbols } from "../components/Symbols";

const nameOf = (item: number) => String.fromCharCode(65 + item);

export default function Knapsack({ frame, texts, set }: Props) {
  const { values, weights, capacity, optimum, choice, value, weight, excess } = frame;
  const share = (amount: number) => `${(100 * amount) / Math.max(1.4 * capacity, weight)}%`;
  const best = !excess && value === optimum;
  return (
    <>
      <Stats
        stats={[
          {
            label: "Value",
            value,
            note: best ? "the best there is" : `${optimum} is possible`,
            ...(best && { colour: "best" }),
          },
          {
            label: "Weight",
            value: weight,
            note: excess ? `${excess} too heavy` : `room for ${capacity - weight} more`,
            colour: excess ? "wrong" : "right",
          },
        ]}
      />
      <div class="knapsack-sack" data-over={excess > 0} aria-hidden="true">
        {weights.map(
          (own, item) =>
            choice[item] === 1 && (
              <span key={item} style={{ width: share(own) }}>
                {nameOf(item)}
              </span>
            ),
        )}
        <i style={{ width: share(capacity) }}>
          <span class="lcs-note">capacity {capacity}</span>
        </i>
      </div>
      <div class="knapsack-items">
        {values.map((worth, item) => (
          <button
            key={item}
            type="button"
            aria-pressed={choice[item] === 1}
            onClick={() => set("packed", Number(texts.packed) ^ (1 << item))}
          >
            <strong>{nameOf(item)}</strong> <span>worth {worth}</span>{" "}
            <span>weighs {weights[item]}</span>{" "}
            <span>{(worth / (weights[item] ?? 1)).toFixed(2)}/unit</span>
          </button>
        ))}
      </div>
      <div class="lcs-row knapsack-tools">
        <Button onPress={() => set("packed", 0)}>Empty</Button>
        <Button onPress={() => set("packed", 2 ** values.length - 1)}>Pack all</Button>
        <Button off={!excess} onPress={() => set("packed", (now) => now.frame.repaired)}>
          Repair
        </Button>
        <span>
          Genome <Symbols text={choice.join("")} />
        </span>
      </div>
    </>
  );
}
