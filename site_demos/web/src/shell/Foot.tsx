import { capitalise } from "../components/format";
import { Field } from "./Field";
import { Form } from "./Form";
import { Messages } from "./Messages";
import type { Speed } from "./model";
import { whyInactive } from "./model";
import { Pin } from "./Pin";
import type { PartProps } from "./parts";
import { Restore } from "./Restore";
import { RELEASE } from "./release";
import { Status } from "./Status";

const NEW_SEEDS = 100_000;
const SPEEDS: Speed[] = ["slow", "normal", "full"];

/** The speed, the seed, and the ways to take a run away. */
function Tools(part: PartProps) {
  const { model, controller } = part;
  const { manifest } = model;
  const newSeed = () => controller.set({ seed: String(Math.floor(Math.random() * NEW_SEEDS)) });
  return (
    <div class="lcs-tools">
      {Boolean(manifest.run?.pace) && (
        <select
          aria-label="Speed"
          autocomplete="off"
          value={model.speed}
          onChange={(event) => controller.setSpeed(event.currentTarget.value as Speed)}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {`${capitalise(speed)} speed`}
            </option>
          ))}
        </select>
      )}
      {manifest.seedBox && (
        <div class="lcs-seed">
          <Field name="seed" {...part} />
          <button
            type="button"
            class="lcs-quiet"
            disabled={Boolean(whyInactive(model, "seed"))}
            onClick={newSeed}
          >
            New seed
          </button>
        </div>
      )}
      <div class="lcs-links">
        {controller.history.offered && (
          <button
            type="button"
            class="lcs-quiet"
            aria-disabled={controller.history.empty}
            onClick={() => controller.undo()}
          >
            Undo
          </button>
        )}
        {!manifest.run && (
          <button type="button" class="lcs-quiet" onClick={() => controller.restoreDefaults()}>
            Reset
          </button>
        )}
        <Restore {...part} />
        <Pin {...part} />
        <div class="lcs-share" data-release={RELEASE}>
          <button type="button" class="lcs-quiet" onClick={() => controller.copyLink()}>
            Copy link
          </button>
          <button type="button" class="lcs-quiet" onClick={() => controller.copyScript()}>
            Copy as Python
          </button>
        </div>
      </div>
    </div>
  );
}

/** What follows the picture: the settings, which a wide screen puts beside it, and any news. */
export function Foot(part: PartProps) {
  const { model } = part;
  const { shared, manifest } = model;
  const hasFile = Object.keys(manifest.files).some((name) => model.snapshot.texts[name]);
  return (
    <>
      <div class="lcs-side">
        <Form {...part} />
        <Tools {...part} />
      </div>
      <div class="lcs-shared" aria-live="polite">
        {shared && (
          <>
            <span>
              {shared.copied ? `Copied this ${shared.kind}:` : `Copy this ${shared.kind}:`}
            </span>
            <pre>{shared.text}</pre>
            {hasFile && (
              <span>
                {shared.kind === "link"
                  ? "Your file is not in the link."
                  : "Run it in the folder that holds your file."}
              </span>
            )}
          </>
        )}
      </div>
      {/* Last of all, a message does not move what the reader is dragging or typing in. */}
      <div class="lcs-notices">
        <Messages {...part} />
        {!manifest.run && <Status model={model} />}
      </div>
    </>
  );
}
