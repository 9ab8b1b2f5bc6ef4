/** What the arrow keys do in figures. Each function takes the key over if it is one of its own. */

const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function arrow(event: KeyboardEvent): [right: number, up: number] | undefined {
  const direction = ARROWS[event.key];
  if (direction) event.preventDefault();
  return direction;
}

/** Where a key leads from one place in a row. Up goes forward, unless `upwards` is -1. */
export function placeAfter(event: KeyboardEvent, place: number, last: number, upwards = 1) {
  const end = { Home: 0, End: last }[event.key];
  if (end !== undefined) event.preventDefault();
  const direction = arrow(event);
  return direction ? place + direction[0] + upwards * direction[1] : end;
}
