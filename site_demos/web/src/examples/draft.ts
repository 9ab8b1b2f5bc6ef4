/** Where storage is forbidden or full, this gives nothing, and a draft lasts as long as the page. */
export function ifStored<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A reader's version of some code, which outlives a reload. */
export interface Draft {
  readonly original: string;
  code: string;
}

/** Kept until the tab closes, so that a lesson reads as written on the next visit. */
export class TabDraft implements Draft {
  readonly #key: string;
  #code: string;

  constructor(readonly original: string) {
    this.#key = `lcs-draft ${location.pathname} ${original}`;
    this.#code = ifStored(() => sessionStorage.getItem(this.#key)) ?? original;
  }

  get code(): string {
    return this.#code;
  }

  set code(code: string) {
    this.#code = code;
    ifStored(() =>
      code === this.original
        ? sessionStorage.removeItem(this.#key)
        : sessionStorage.setItem(this.#key, code),
    );
  }
}
