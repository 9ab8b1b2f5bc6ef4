import { Button } from "../components/Button";
import { Complaint } from "../components/Complaint";
import type { PartProps } from "./parts";

/** Whatever needs the reader's attention, each with its way out. */
export function Messages({ model, controller }: PartProps) {
  const { shown, panels, seedBox } = model.manifest;
  const inForm = [
    ...shown,
    ...panels.flatMap((panel) => panel.names),
    ...(seedBox ? ["seed"] : []),
  ];
  const unplaced = model.problems.filter((problem) => !inForm.includes(problem.setting));
  return (
    <div class="lcs-messages" aria-live="polite">
      {model.failure && (
        <div class="lcs-message lcs-bad" role="alert">
          <span>Python could not run this figure.</span>
          <Button onPress={() => controller.retry()}>Retry</Button>
          <pre>{model.failure}</pre>
        </div>
      )}
      {unplaced.map(({ message }) => (
        <Complaint key={message} text={message} />
      ))}
      {model.notice && <div class="lcs-message">{model.notice}</div>}
      {model.linked && !model.failure && (
        <div class="lcs-message">Making the figure that this link describes…</div>
      )}
      {model.needsRestart && (
        <div class="lcs-message lcs-restart">
          <span>This change needs a restart: the run began with other settings.</span>
          <Button onPress={() => controller.restart()}>Restart with it</Button>
          <Button onPress={() => controller.keepRun()}>Keep the run</Button>
        </div>
      )}
    </div>
  );
}
