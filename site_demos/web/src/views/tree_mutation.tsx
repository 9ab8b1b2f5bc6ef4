import { Button } from "../components/Button";
import { capitalise } from "../components/format";
import { PanelGrid } from "../components/Panel";
import type { TreeRecord } from "../components/TreeFigure";
import { TreePanel } from "../components/TreePanel";
import type { ViewProps } from "../view";

interface Frame {
  parent: TreeRecord;
  /** `at` is the place of the change, if there is one. */
  mutants: { name: string; tree: TreeRecord; at: number | null }[];
}

export default function TreeMutation({ frame, values, set }: ViewProps<Frame, { seed: number }>) {
  return (
    <div class="lcs-tree-pairs">
      <PanelGrid>
        <TreePanel tree={frame.parent} label="Parent" wide />
        {frame.mutants.map(({ name, tree, at }) => (
          <TreePanel
            key={name}
            tree={tree}
            label={`${capitalise(name)} mutation`}
            {...(at === null
              ? { note: "no change" }
              : {
                  marks: [
                    { place: at, subtree: name !== "point", colour: "category-3", filled: true },
                  ],
                })}
          />
        ))}
      </PanelGrid>
      <div class="lcs-tree-foot">
        <Button onPress={() => set("seed", values.seed + 1)}>Mutate again</Button>
      </div>
    </div>
  );
}
