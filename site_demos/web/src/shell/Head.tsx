import { Button } from "../components/Button";
import { stateOf } from "./model";
import type { PartProps } from "./parts";
import { Status } from "./Status";
import { Timeline } from "./Timeline";

const ICONS = {
  Run: "M4 2.5 13 8l-9 5.5z",
  Pause: "M3.5 3h3.3v10H3.5zM9.2 3h3.3v10H9.2z",
  Step: "M3 3l7.5 5L3 13zM11 3h2v10h-2z",
  Reset: "M13 3 5.5 8 13 13zM3 3h2v10H3z",
};

interface CommandProps {
  name: keyof typeof ICONS;
  onPress(): void;
  off?: boolean;
}

function Command({ name, onPress, off = false }: CommandProps) {
  // Not `disabled`, which would throw the keyboard's focus out of the widget.
  return (
    <Button primary={name === "Run"} off={off} onPress={onPress}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {name}
    </Button>
  );
}

/** What stands above the picture of a widget that runs: its commands, and how far it has come. */
export function Head(part: PartProps) {
  const { model, controller } = part;
  if (!model.manifest.run) return null;
  return (
    <div class="lcs-commands">
      <div class="lcs-buttons">
        <Command name="Run" off={model.running} onPress={() => controller.run()} />
        <Command name="Pause" off={!model.running} onPress={() => controller.pause()} />
        <Command
          name="Step"
          off={stateOf(model) === "done" && !model.needsRestart}
          onPress={() => controller.step()}
        />
        <Command name="Reset" onPress={() => controller.restart()} />
      </div>
      <Timeline {...part} />
      <Status model={model} />
    </div>
  );
}
