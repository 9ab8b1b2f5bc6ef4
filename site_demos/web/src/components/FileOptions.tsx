/** The controls for what `site_demos.bridge.uploads` reads. An empty one is guessed. */
import { Box } from "./Box";

export type Texts = Record<string, string>;

/** Each option's control, by the option's name in Python. */
export type Prompts = Record<string, { label: string; hint: string; choices?: [string, string][] }>;

export function menu(label: string, choices: Texts, hint = "Guess") {
  return { label, hint, choices: Object.entries(choices) };
}

const OF_CELLS: Prompts = {
  decimal: menu("Decimal mark", { ".": "Point: 1.5", ",": "Comma: 1,5" }),
  missing: { label: "Missing marks", hint: "as in -99; n.a." },
  keep_case: menu("Case of labels", { yes: "Red is not red" }),
};

const OF_A_COLUMN: Prompts = {
  kind: menu("Kind", { number: "Numbers", label: "Labels", date: "Dates", id: "Ids" }),
  unit: { label: "Unit", hint: "as in kg" },
  ...OF_CELLS,
};

export const OF_A_TABLE: Prompts = {
  encoding: { label: "Encoding", hint: "as in cp1253" },
  worksheet: { label: "Worksheet", hint: "name or position" },
  separator: menu("Separator", {
    ",": "Comma",
    ";": "Semicolon",
    tab: "Tab",
    space: "Spaces",
    "|": "Pipe",
    ":": "Colon",
  }),
  skip: { label: "Lines to skip", hint: "as in 2" },
  header: menu("Header", { yes: "Names come first", no: "No names" }),
  header_rows: { label: "Rows in the header", hint: "as in 3" },
  ...OF_CELLS,
};

interface BoxesProps {
  prompts: Prompts;
  texts: Texts;
  /** Texts are not `settled` while the reader is typing. */
  onTexts(texts: Texts, settled: boolean): void;
}

function Boxes({ prompts, texts, onTexts }: BoxesProps) {
  return (
    <>
      {Object.entries(prompts).map(([name, prompt]) => (
        <Box
          key={name}
          {...prompt}
          text={texts[name] ?? ""}
          onText={(text) => onTexts({ ...texts, [name]: text }, false)}
          onSettle={(text) => onTexts({ ...texts, [name]: text }, true)}
        />
      ))}
    </>
  );
}

/** The options of a whole file, and of single columns, whose `names` may not be known yet. */
export function FileOptions({ names, ...props }: BoxesProps & { names?: string[] }) {
  const { texts, onTexts } = props;
  const entries: Texts[] = JSON.parse(texts.per_column || "[]");
  const change = (changed: Texts[], settled: boolean) =>
    onTexts({ ...texts, per_column: changed.length ? JSON.stringify(changed) : "" }, settled);
  const columnPrompt = (chosen = ""): Prompts[string] => {
    if (!names) return { label: "Column", hint: "name or position" };
    const all = [...new Set([...names, chosen])].filter(Boolean);
    return { label: "Column", hint: "Choose", choices: all.map((name) => [name, name]) };
  };
  const without = (place: number) => entries.filter((_, other) => other !== place);
  return (
    <>
      <div class="lcs-options">
        <Boxes {...props} />
      </div>
      {entries.map((entry, place) => (
        <fieldset key={place} class="lcs-column-options" aria-label={`Column setting ${place + 1}`}>
          <div class="lcs-options">
            <Boxes
              prompts={{ column: columnPrompt(entry.column), ...OF_A_COLUMN }}
              texts={entry}
              onTexts={(own, settled) =>
                change(
                  entries.map((one) => (one === entry ? own : one)),
                  settled,
                )
              }
            />
          </div>
          <button type="button" class="lcs-quiet" onClick={() => change(without(place), true)}>
            Remove
          </button>
        </fieldset>
      ))}
      <button
        type="button"
        class="lcs-quiet"
        onClick={() => change([...entries, { column: "" }], false)}
      >
        Add options for one column
      </button>
    </>
  );
}
