/**
 * Settings in the address: `?ID.SETTING=TEXT`, one parameter for each that is not the default.
 * `ID_step=N` adds the point of the run.
 * Readers keep these links, so every later release must open them.
 */
import type { Texts } from "./model";

export function readLink(id: string): Texts {
  const parameters = [...new URLSearchParams(location.search)];
  return Object.fromEntries(
    parameters
      .filter(([key]) => key.startsWith(`${id}.`))
      .map(([key, text]) => [key.slice(id.length + 1), text]),
  );
}

/** The step that a link opens at, or 0. */
export function readStep(id: string): number {
  const steps = Number(new URLSearchParams(location.search).get(`${id}_step`));
  return Number.isSafeInteger(steps) && steps > 0 ? steps : 0;
}

/** This page's address with one widget's settings replaced, and other widgets' kept. */
export function linkWith(id: string, texts: Texts, steps = 0): URL {
  const url = new URL(location.href);
  for (const name of Object.keys(readLink(id))) url.searchParams.delete(`${id}.${name}`);
  for (const [name, text] of Object.entries(texts)) url.searchParams.set(`${id}.${name}`, text);
  url.searchParams.delete(`${id}_step`);
  if (steps) url.searchParams.set(`${id}_step`, String(steps));
  return url;
}
