/**
 * A run starts with less to show than its preview. The figure keeps the preview's height, so the
 * page below stays where it is, until the window's width changes.
 */
export function keepHeight(figure: HTMLElement, signal: AbortSignal): void {
  const { width, height } = figure.getBoundingClientRect();
  figure.style.setProperty("--lcs-least-height", `${height}px`);
  const release = () => {
    if (figure.getBoundingClientRect().width !== width)
      figure.style.removeProperty("--lcs-least-height");
  };
  addEventListener("resize", release, { signal });
}
