/** What a widget's view receives. `views/NAME.tsx` exports its view as the default. */

export type State = "idle" | "loading" | "ready" | "running" | "paused" | "done" | "error";

export type Value = string | number | boolean | null;

/** An action's record, or a message for the reader about why there is none. */
export type Outcome<Result> =
  { result: Result; error?: undefined } | { result?: undefined; error: string };

/** What a change is worked out from. */
export interface Current<Frame = unknown, Values = Record<string, Value>> {
  /** What the demo's `frame()` returned. */
  frame: Frame;
  /** The checked settings that this frame was made with. */
  values: Values;
  /** The settings as last typed or set, which may be unchecked and ahead of `values`. */
  texts: Record<keyof Values, string>;
}

/**
 * A change that builds on the figure is a function of it. It is called at once, for the form, and
 * again when the figure has caught up with every earlier change. That second answer counts.
 */
export type Derived<Change, Now = Current> = Change | ((now: Now) => Change);

export interface ViewProps<Frame = unknown, Values = Record<string, Value>>
  extends Current<Frame, Values> {
  /** Change a setting, as its control would. */
  set(name: keyof Values & string, value: Derived<Value, Current<Frame, Values>>): void;
  /**
   * Change several settings at once, of which any may be a reader's file; `null` takes a file away.
   * The run starts afresh unless all are live. If Python refuses them, nothing changes.
   */
  load(
    changes: Derived<Partial<Record<keyof Values, Value | File>>, Current<Frame, Values>>,
  ): Promise<Outcome<void>>;
  /** Call an `@action` method with keyword arguments. The frame is redrawn afterwards. */
  act<Result>(name: string, keywords?: Record<string, unknown>): Promise<Outcome<Result>>;
  state: State;
}
