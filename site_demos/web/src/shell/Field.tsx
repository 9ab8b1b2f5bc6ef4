import { capitalise } from "../components/format";
import { type Control, whyInactive } from "./model";
import type { PartProps } from "./parts";

const TYPING_DELAY = 350;
const MOST_NOTCHES = 200;

/** The step of a slider, for a setting whose range is short enough to have one. */
function sliderStep({ kind, low, high, unset }: Control): number | null {
  if (low === null || high === null || unset || high <= low || high - low > MOST_NOTCHES) {
    return null;
  }
  return kind === "integer" ? 1 : 10 ** Math.floor(Math.log10((high - low) / 100));
}

/** One setting's control, with its help and whatever is wrong with it. */
export function Field({ name, model, controller }: PartProps & { name: string }) {
  const control = model.manifest.controls[name];
  if (!control) return null;
  const id = `${model.manifest.id}.${name}`;
  const text = model.texts[name] ?? "";
  const problem = model.problems.find((item) => item.setting === name);
  const set = (value: string, delay = 0) => controller.set({ [name]: value }, delay);
  const common = {
    id,
    name,
    disabled: Boolean(whyInactive(model, name)),
    autocomplete: "off",
    "aria-invalid": Boolean(problem),
    "aria-describedby": problem ? `${id}.problem ${id}.help` : `${id}.help`,
  };
  const step = sliderStep(control);

  return (
    <div class="lcs-field" data-kind={control.kind}>
      <label for={id}>{control.label}</label>
      <div class="lcs-inputs">
        {control.kind === "switch" ? (
          <input
            {...common}
            type="checkbox"
            checked={text.toLowerCase() === "true"}
            onChange={(event) => set(String(event.currentTarget.checked))}
          />
        ) : control.kind === "choice" ? (
          <select {...common} value={text} onChange={(event) => set(event.currentTarget.value)}>
            {control.unset && <option value="">{control.unset}</option>}
            {control.choices.map((choice) => (
              <option key={choice.text} value={choice.text}>
                {choice.label}
              </option>
            ))}
          </select>
        ) : (
          <input
            {...common}
            type="text"
            inputMode={control.low !== null && control.low >= 0 ? "decimal" : "text"}
            spellcheck={false}
            placeholder={control.unset}
            value={text}
            onInput={(event) => set(event.currentTarget.value, TYPING_DELAY)}
            onKeyDown={(event) => event.key === "Enter" && set(event.currentTarget.value)}
          />
        )}
        {step && (
          // The box beside it serves the keyboard and screen readers.
          <input
            type="range"
            disabled={common.disabled}
            tabIndex={-1}
            aria-hidden="true"
            min={control.low ?? 0}
            max={control.high ?? 1}
            step={step}
            value={text}
            onInput={(event) => set(event.currentTarget.value)}
          />
        )}
      </div>
      {problem && (
        <div id={`${id}.problem`} class="lcs-problem" role="alert">
          {capitalise(problem.message.replace(new RegExp(`^${name}\\b`), () => control.label))}
        </div>
      )}
      <small id={`${id}.help`}>{control.help.replaceAll("`", "")}</small>
    </div>
  );
}
