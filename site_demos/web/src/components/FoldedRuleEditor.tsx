import { Fold } from "./Panel";
import { RuleEditor } from "./RuleEditor";

/** A rule editor that stays out of the way until the reader wants it. */
export function FoldedRuleEditor(props: { text: string | undefined; onEdit(text: string): void }) {
  return (
    <Fold title="Edit the rules">
      <RuleEditor label="Your rules" text={props.text ?? ""} rows={6} onEdit={props.onEdit} />
    </Fold>
  );
}
