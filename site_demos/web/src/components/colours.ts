/** One meaning for each colour; the values are in `styles/colours.css`. */
export type Colour =
  | "zero"
  | "one"
  | "wildcard"
  | "right"
  | "wrong"
  | "best"
  | "mean"
  | "worst"
  | `category-${1 | 2 | 3 | 4 | 5}`;

export function paint(colour: Colour): string {
  return `var(--lcs-${colour})`;
}

export const CATEGORIES = 5;

/** The colour of the first, second, ... of some things that have no colour of their own. */
export function category(place: number): Colour {
  return `category-${(place % CATEGORIES) + 1}` as Colour;
}
