import { capitalise } from "./format";

/** Why something was refused. Empty text draws nothing. */
export function Complaint({ text }: { text: string }) {
  if (!text) return null;
  return (
    <div class="lcs-message lcs-bad" role="alert">
      <span>{capitalise(text)}</span>
    </div>
  );
}
