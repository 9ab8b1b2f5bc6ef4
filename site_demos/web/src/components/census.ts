import type { Entry } from "#python/systems/census";

/** A rule is right only if it is right on every input that it matches. */
export function soundness({ matches, right }: Entry): "right" | "wrong" {
  return right === matches ? "right" : "wrong";
}
