import { capitalise, formatNumber } from "../components/format";
import { type Model, stateOf } from "./model";

function status(model: Model): string {
  const { manifest, snapshot, loading, seeking } = model;
  if (loading) return `${loading.stage}…`;
  if (model.problems.length) return "A setting needs fixing";
  if (!manifest.run || model.linked) return "";
  const count = snapshot.status ?? `${manifest.run.unit} ${formatNumber(snapshot.steps)}`;
  if (seeking !== null && seeking !== snapshot.steps) return capitalise(`${count} · replaying…`);
  if (model.previewing) return `Preview of ${count}`;
  const reason = snapshot.done ?? (stateOf(model) === "paused" ? "paused" : "");
  return capitalise(reason ? `${count} · ${reason}` : count);
}

/** How far the run, or the loading of Python, has come. */
export function Status({ model }: { model: Model }) {
  return (
    <>
      {/* Silent while it changes many times a second. */}
      <div class="lcs-status" role="status" aria-live={model.running ? "off" : "polite"}>
        {status(model)}
      </div>
      {model.loading && (
        <progress class="lcs-progress" aria-label="Loading Python" value={model.loading.fraction} />
      )}
    </>
  );
}
