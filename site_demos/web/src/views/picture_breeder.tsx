import { useEffect, useRef, useState } from "preact/hooks";
import type { Props } from "#python/widgets/picture_breeder";
import { Button } from "../components/Button";
import { Complaint, useComplaint } from "../components/Complaint";
import { offer } from "../components/download";
import { formatCount } from "../components/format";
import { Panel } from "../components/Panel";
import { TreeFigure } from "../components/TreeFigure";
import type { Outcome } from "../view";

const MOST_KEPT = 60;
const UNPAINTED =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/%3E";

/** Has the grid painted tile by tile, and then the picture on show at twice the size. */
function usePictures({ frame, act, state }: Props) {
  const first = useRef(frame.tiles).current;
  const [painted, setPainted] = useState<Record<string, string>>({});
  const large = `large ${frame.tree.formula}`;
  const wanted = [...frame.tiles.map((tile) => tile.formula), large];
  const next = state === "ready" ? wanted.find((key) => !painted[key]) : undefined;

  useEffect(() => {
    if (!next) return;
    const request =
      next === large ? { formula: frame.tree.formula, large: true } : { formula: next };
    act<{ address: string }>("paint", request).then(({ result }) => {
      if (!result) return;
      setPainted((before) => {
        const kept = Object.entries(before).slice(-MOST_KEPT);
        return { ...Object.fromEntries(kept), [next]: result.address };
      });
    });
  }, [next]);

  const small = (formula: string) =>
    painted[formula] ?? first.find((tile) => tile.formula === formula)?.address ?? UNPAINTED;
  return { small, large: painted[large] };
}

export default function PictureBreeder(props: Props) {
  const { frame, values, set, load, act } = props;
  const rounds = values.picks ? values.picks.split("-") : [];
  // Choices belong to one grid, and lapse with it.
  const grid = `${values.seed} ${values.picks}`;
  const [choice, choose] = useState({ grid, letters: "" });
  const chosen = choice.grid === grid ? choice.letters : "";
  const [work, setWork] = useState("");
  const [complaint, complain] = useComplaint();
  const busy = useRef(false);
  const { formula } = frame.tree;
  const { small, large } = usePictures(props);
  const tag = (letter: string) => (rounds.at(-1)?.includes(letter) ? `${letter}, parent` : letter);

  /** One job at a time, so that a double click does not breed twice. */
  async function attempt<Result>(words: string, job: () => Promise<Outcome<Result>>) {
    if (busy.current) return undefined;
    busy.current = true;
    setWork(words);
    const { result, error } = await job();
    busy.current = false;
    setWork("");
    complain(error ?? "");
    return result;
  }

  function toggle(letter: string) {
    const letters = chosen.includes(letter) ? chosen.replace(letter, "") : chosen + letter;
    choose({ grid, letters });
    set("picture", letter);
  }

  function breed() {
    const picks = [...rounds, [...chosen].sort().join("") || "_"].join("-");
    attempt("Breeding…", () => load({ picks }));
  }

  function back() {
    if (busy.current) return;
    const picks = rounds.slice(0, -1).join("-");
    attempt("Going back…", () => load({ picks }));
    choose({ grid: `${values.seed} ${picks}`, letters: rounds.at(-1)?.replace("_", "") ?? "" });
  }

  async function save() {
    const file = await attempt("Painting…", () => act<{ base64: string }>("export"));
    if (!file) return;
    const bytes = Uint8Array.from(atob(file.base64), (character) => character.charCodeAt(0));
    offer("picture.png", new Blob([bytes], { type: "image/png" }));
  }

  return (
    <div class="lcs-panels picture_breeder">
      <div class="lcs-stack">
        <div class="picture_breeder-grid">
          {frame.tiles.map(({ letter, formula }) => (
            <button
              key={letter}
              type="button"
              aria-label={`Picture ${tag(letter)}`}
              aria-pressed={chosen.includes(letter)}
              onClick={() => toggle(letter)}
            >
              <img src={small(formula)} alt="" draggable={false} />
              <span aria-hidden="true">
                {tag(letter)}
                {chosen.includes(letter) && " ♥"}
              </span>
            </button>
          ))}
        </div>
        <div class="lcs-row picture_breeder-commands">
          <Button primary onPress={breed}>
            {chosen ? `Breed from ${[...chosen].sort().join(", ")}` : "Draw new pictures"}
          </Button>
          <Button off={!rounds.length} onPress={back}>
            Back a generation
          </Button>
          <span class="lcs-note" aria-live="polite">
            {work || `Generation ${rounds.length}`}
          </span>
        </div>
        <Complaint text={complaint} />
      </div>
      <div class="lcs-stack picture_breeder-close">
        <img class="lcs-board" src={large ?? small(formula)} alt={`${values.picture}, enlarged`} />
        <Panel
          title={`Picture ${values.picture}`}
          note={formatCount(frame.tree.names.length, "node")}
        >
          <div class="lcs-formula-box">{formula}</div>
          <Button onPress={save}>
            {work === "Painting…" ? work : `Save as PNG, ${frame.export_side} px`}
          </Button>
        </Panel>
      </div>
      <details class="lcs-wide">
        <summary>Its tree</summary>
        <TreeFigure tree={frame.tree} label={`The program of picture ${values.picture}`} />
      </details>
    </div>
  );
}
