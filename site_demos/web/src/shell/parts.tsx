/**
 * A widget is three separately drawn parts. The controls need not wait for the view's code to
 * load, and progress and messages do not redraw the figure.
 */
import type { ComponentType } from "preact";
import { Occasion } from "../components/Complaint";
import { Comparison } from "../components/pinned";
import type { ViewProps } from "../view";
import type { Controller } from "./controller";
import { type Model, stateOf } from "./model";
import { pinLabel } from "./Pin";
import type { Session } from "./session";

export interface PartProps {
  model: Model;
  controller: Controller;
}

export type View = ComponentType<ViewProps & { controller: Controller }>;

interface ViewModule {
  default: View;
  /** Exported by a widget whose demo sets `own_session`. */
  createSession?(): Session;
}

export function loadView(name: string): Promise<ViewModule> {
  return import(`../views/${name}.tsx`);
}

export function Figure({ View, model, controller }: PartProps & { View: View }) {
  const { snapshot, pinned } = model;
  const compared = pinned && { snapshot: pinned, label: pinLabel(model, pinned) };
  return (
    <Comparison.Provider value={{ shown: snapshot, pinned: compared }}>
      <Occasion.Provider value={JSON.stringify(snapshot.texts)}>
        <View
          key={model.setUps}
          frame={model.snapshot.frame}
          values={model.snapshot.values}
          texts={model.texts}
          state={stateOf(model)}
          controller={controller}
          set={(name, value) =>
            controller.set(
              typeof value === "function"
                ? (now) => ({ [name]: String(value(now) ?? "") })
                : { [name]: String(value ?? "") },
            )
          }
          load={(changes) => controller.load(changes)}
          act={(name, keywords) => controller.act(name, keywords)}
        />
      </Occasion.Provider>
    </Comparison.Provider>
  );
}
