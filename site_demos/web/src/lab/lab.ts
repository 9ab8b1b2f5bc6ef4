/** The controller as the lab's parts use it: with the lab's session, and one place for refusals. */
import { useComplaint } from "../components/Complaint";
import type { Controller } from "../shell/controller";
import type { Snapshot } from "../shell/model";
import type { LabSession } from "./session";

export type Lab = ReturnType<typeof useLab>;

export function useLab(controller: Controller) {
  const [complaint, complain] = useComplaint();
  return {
    complaint,
    complain,
    async consult(job: (session: LabSession) => Promise<void>) {
      const { error } = await controller.consult((session) => job(session as LabSession));
      complain(error ?? "");
    },
    async switchTo(job: (session: LabSession) => Promise<Snapshot>, failure = "") {
      const { error } = await controller.switchTo((session) => job(session as LabSession));
      complain(error ? failure + error : "");
    },
  };
}
