/**
 * A run that starts at step 0 has empty charts. So the build adds a figure of its end, which stands
 * in on paper and with no scripts. It is in the page only while that is being printed.
 */
export function showWhenPrinting(
  widget: HTMLElement,
  untouched: () => boolean,
  signal: AbortSignal,
) {
  const figure = widget.querySelector(":scope > .lcs-print-figure");
  if (!figure) return;
  figure.remove();
  addEventListener("beforeprint", () => untouched() && widget.append(figure), { signal });
  addEventListener("afterprint", () => figure.remove(), { signal });
}
