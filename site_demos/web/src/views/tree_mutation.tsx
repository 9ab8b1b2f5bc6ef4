import type { Props } from "#python/widgets/tree_mutation";
import { Button } from "../components/Button";
import { capitalise } from "../components/format";
import { PanelGrid } from "../components/Panel";
import { nextSeed } from "../components/seed";
import { TreePanel } from "../components/TreePanel";

const CHANGED = { colour: "category-3", filled: true } as const;

export default function TreeMutation({ frame, set }: Props) {
  return (
    <div class="tree_mutation">
      <PanelGrid paired>
        <TreePanel tree={frame.parent} label="Parent" wide />
        {frame.mutants.map(([name, tree, at]) => (
          <TreePanel
            key={name}
            tree={tree}
            label={`${capitalise(name)} mutation`}
            note={at === null ? "no change" : undefined}
            marks={at === null ? [] : [{ place: at, subtree: name !== "point", ...CHANGED }]}
          />
        ))}
      </PanelGrid>
      <div class="lcs-tree-foot">
        <Button onPress={() => set("seed", nextSeed)}>Mutate again</Button>
      </div>
    </div>
  );
}
