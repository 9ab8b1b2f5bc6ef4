import type { Props } from "#python/widgets/idle_code";
import { Button } from "../components/Button";
import { formatCount } from "../components/format";
import { PanelGrid } from "../components/Panel";
import { nextSeed } from "../components/seed";
import { TreePanel } from "../components/TreePanel";

export default function IdleCode({ frame, set }: Props) {
  return (
    <>
      <PanelGrid>
        {frame.programs.map(([tree, idle, right], simplified) => (
          <TreePanel
            key={simplified}
            tree={tree}
            label={simplified ? "Simplified" : "As evolved"}
            note={`${right} of ${frame.cases} right, ${formatCount(tree.names.length, "node")}, ${idle.length} idle`}
            marks={[
              { place: 0, subtree: true, colour: "category-1" },
              ...idle.map((place) => ({ place, colour: "category-5" as const, muted: true })),
            ]}
          />
        ))}
      </PanelGrid>
      <div class="lcs-tree-foot">
        <Button onPress={() => set("seed", nextSeed)}>Evolve another</Button>
      </div>
    </>
  );
}
