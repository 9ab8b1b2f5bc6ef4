/** Line charts note what they draw of each snapshot, so that they can draw a pinned one again. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Series } from "./LineChart";

const drawn = new WeakMap<object, Map<string, Series[]>>();

export const Comparison = createContext<{
  shown?: object;
  pinned?: { snapshot: object; label: string } | null;
}>({});

/** Notes a chart's curves, and returns those that the same chart drew for the pinned run. */
export function usePinned(chart: string, series: Series[]): { series: Series[]; label: string } {
  const { shown, pinned } = useContext(Comparison);
  if (shown) drawn.set(shown, (drawn.get(shown) ?? new Map()).set(chart, series));
  const before = pinned && drawn.get(pinned.snapshot)?.get(chart);
  return { series: before ?? [], label: pinned?.label ?? "" };
}
