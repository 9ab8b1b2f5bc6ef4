import { differences, isEmpty, type Manifest, type Model, type Snapshot } from "./model";
import type { PartProps } from "./parts";

const MOST_NAMED = 3;
const LONGEST_VALUE = 20;

/** The settings of another run that differ from those of the run in the figure. */
function differing({ manifest, snapshot }: Model, other: Snapshot) {
  const entries = Object.entries(differences(other.texts, snapshot.texts));
  return Object.fromEntries(entries.filter(([name]) => !manifest.live.includes(name)));
}

function inWords({ controls, files }: Manifest, name: string, text: string): string {
  const { label = name, kind, choices = [], unset = "" } = controls[name] ?? {};
  const noun = label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
  if (name in files) return text ? "another file" : "no file";
  if (kind === "switch") return `${noun} ${text === "true" ? "on" : "off"}`;
  if (text.length > LONGEST_VALUE) return `other ${noun}`;
  const choice = choices.find((choice) => choice.text === text);
  return `${noun} ${choice?.label ?? (text || unset || "empty")}`;
}

/** Names a pinned run by the settings that set it apart. */
export function pinLabel(model: Model, pinned: Snapshot): string {
  const all = Object.entries(differing(model, pinned));
  const words = all.slice(0, MOST_NAMED).map(([name, text]) => inWords(model.manifest, name, text));
  if (all.length > MOST_NAMED) words.push(`and ${all.length - MOST_NAMED} more`);
  return `Pinned: ${words.join(", ") || "same settings"}`;
}

/** Keeps a run's curves in the charts. The styles hide it in a figure that has no line chart. */
export function Pin({ model, controller }: PartProps) {
  const { manifest, snapshot, previous, pinned } = model;
  const offer = (): [string, Snapshot | null] => {
    if (pinned) return ["Unpin", null];
    if (!manifest.run) return ["Pin curves", snapshot];
    if (previous && !(snapshot.steps && isEmpty(differing(model, previous)))) {
      return ["Pin previous run", previous];
    }
    return ["Pin this run", snapshot];
  };
  const [label, run] = offer();
  const off = model.linked || Boolean(manifest.run && run?.steps === 0);
  return (
    <button
      type="button"
      class="lcs-quiet lcs-pin"
      aria-disabled={off}
      onClick={() => off || controller.pin(run)}
    >
      {label}
    </button>
  );
}
