import type { Props, Result } from "#python/widgets/table";
import { capitalise } from "../components/format";
import { Panel } from "../components/Panel";
import { ClassName } from "./Rules";

/** One row, which the reader may change, and the rule that answers it. */
export function Trial({ result, frame, values, texts, set }: Props & { result: Result }) {
  const { inputs, rule: place, truth, problem } = result.probe;
  const rule = place === null ? undefined : result.rules[place];
  const { preview } = frame.sheet;
  const row = Math.min(Number(values.row), preview.length - 1);
  const typed = new URLSearchParams(texts.cells);
  const type = (name: string, text: string) => {
    typed.set(name, text);
    set("cells", typed.toString());
  };
  const next = () => {
    set("cells", "");
    set(
      "row",
      (now) => (Math.min(Number(now.values.row), preview.length - 1) + 1) % preview.length,
    );
  };
  return (
    <Panel title="Try a row" note={`row ${preview[row]?.[0]}${values.cells ? ", changed" : ""}`}>
      <div class="table-inputs">
        {inputs.map(({ name, labels, text, meaning }) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: it holds one kind or the other.
          <label key={name}>
            <span>{name}</span>
            {labels ? (
              <select
                value={typed.get(name) ?? text}
                onChange={(event) => type(name, event.currentTarget.value)}
              >
                {labels.map((label) => (
                  <option key={label} value={label}>
                    {label}
                  </option>
                ))}
                <option value="">(missing)</option>
              </select>
            ) : (
              <input
                type="text"
                autocomplete="off"
                placeholder="missing"
                value={typed.get(name) ?? text}
                onInput={(event) => type(name, event.currentTarget.value)}
              />
            )}
            {!labels && (
              <span class="lcs-note table-meaning">{meaning && `read as ${meaning}`}</span>
            )}
          </label>
        ))}
      </div>
      <div class="table-verdict">
        <output>
          {rule ? (
            <>
              {`Rule ${(place ?? 0) + 1} answers `}
              <ClassName text={rule.answer} kind={rule.kind} of={result.classes.length} />
              {truth !== null &&
                (truth === rule.answer ? ", as the table does." : `, but the table says ${truth}.`)}
            </>
          ) : (
            <span class="lcs-wrong">{capitalise(problem)}</span>
          )}
        </output>
        <button type="button" class="lcs-quiet" onClick={next}>
          Next row
        </button>
      </div>
    </Panel>
  );
}
