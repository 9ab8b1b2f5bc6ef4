import { runtime } from "../runtime/client";

const DELIBERATE_HOVER = 400;

/**
 * Calls `intended` when the reader means to use a widget. Scrolling by does not count while that
 * would download Python.
 */
export function onIntent(widget: HTMLElement, intended: () => void, signal: AbortSignal): void {
  let hover: ReturnType<typeof setTimeout> | undefined;
  const cancel = () => clearTimeout(hover);
  const options = { signal, passive: true };

  // A finger also comes down to scroll, so it counts only once it has tapped.
  widget.addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" || intended(),
    options,
  );
  widget.addEventListener("click", intended, options);
  widget.addEventListener("focusin", intended, options);
  widget.addEventListener(
    "pointermove",
    (event) => {
      cancel();
      const moved = event.pointerType === "mouse" && (event.movementX || event.movementY);
      if (moved && (event.target as Element).closest("button, input, select, summary")) {
        hover = setTimeout(intended, DELIBERATE_HOVER);
      }
    },
    options,
  );
  widget.addEventListener("pointerout", cancel, options);
  signal.addEventListener("abort", cancel);

  const sight = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting) && runtime.started) intended();
  });
  sight.observe(widget);
  signal.addEventListener("abort", () => sight.disconnect());
}
