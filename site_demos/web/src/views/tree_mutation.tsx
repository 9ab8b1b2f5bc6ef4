import type { Props } from "#python/widgets/tree_mutation";
import { Button } from "../components/Button";
import { capitalise } from "../components/format";
import { PanelGrid } from "../components/Panel";
import { TreePanel } from "../components/TreePanel";

export default function TreeMutation({ frame, values, set }: Props) {
  return (
    <div class="lcs-tree-pairs">
      <PanelGrid>
        <TreePanel tree={frame.parent} label="Parent" wide />
        {frame.mutants.map(([name, tree, at]) => (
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
