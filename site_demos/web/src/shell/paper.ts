/**
 * A run that starts at step 0 has empty charts. So the build adds a figure of its end, which stands
 * in on paper and with no scripts. It is in the page only while that is being printed.
 */
export function keepForPaper(widget: HTMLElement, untouched: () => boolean, signal: AbortSignal) {
  const paper = widget.querySelector(":scope > .lcs-paper");
  if (!paper) return;
  paper.remove();
  addEventListener("beforeprint", () => untouched() && widget.append(paper), { signal });
  addEventListener("afterprint", () => paper.remove(), { signal });
}
