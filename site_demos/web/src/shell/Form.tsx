import { Field } from "./Field";
import { differences, isEmpty, whyInactive } from "./model";
import type { PartProps } from "./parts";

function Fields({ names, ...part }: PartProps & { names: string[] }) {
  const reasons = new Set(names.flatMap((name) => whyInactive(part.model, name) ?? []));
  return (
    <div class="lcs-fields">
      {names.map((name) => (
        <Field key={name} name={name} {...part} />
      ))}
      {reasons.size > 0 && <div class="lcs-note lcs-inactive">{[...reasons].join(" ")}</div>}
    </div>
  );
}

/** The settings: those in sight, the presets, and the folded panels. */
export function Form(part: PartProps) {
  const { model, controller } = part;
  const { shown, presets, panels } = model.manifest;
  if (shown.length + presets.length + panels.length === 0) return null;
  const atFault = (name: string) => model.problems.some((problem) => problem.setting === name);
  return (
    <div class="lcs-form">
      {shown.length > 0 && <Fields names={shown} {...part} />}
      {presets.length > 0 && (
        <div class="lcs-presets">
          <span>Presets</span>
          {presets.map(({ title, texts }) => (
            <button
              key={title}
              type="button"
              class="lcs-chip"
              aria-pressed={isEmpty(differences(texts, model.texts))}
              onClick={() => controller.set(texts)}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      {panels.length > 0 && (
        <div class="lcs-folds">
          {panels.map(({ title, names }) => (
            <details
              key={title}
              ref={(details) => {
                if (details && names.some(atFault)) details.open = true;
              }}
            >
              <summary>{title}</summary>
              <Fields names={names} {...part} />
            </details>
          ))}
        </div>
      )}
    </div>
  );
}
