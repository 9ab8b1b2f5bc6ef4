import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { capitalise } from "./format";

/** Changes whenever the figure takes on other settings. */
export const Occasion = createContext("");

/** A view's own error message, which lapses once the figure has other settings. */
export function useComplaint(): [string, (text: string) => void] {
  const occasion = useRef("");
  const said = useRef("");
  const [, redraw] = useState({});
  const now = useContext(Occasion);
  if (now !== occasion.current) [occasion.current, said.current] = [now, ""];
  const complain = (text: string) => {
    said.current = text;
    redraw({});
  };
  return [said.current, complain];
}

/** Why something was refused. Empty text draws nothing. */
export function Complaint({ text }: { text: string }) {
  if (!text) return null;
  return (
    <div class="lcs-message lcs-bad" role="alert">
      <span>{capitalise(text)}</span>
    </div>
  );
}
