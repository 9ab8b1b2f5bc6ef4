import type { Props } from "#python/widgets/first_trees";
import { TreeFigure } from "../components/TreeFigure";

export default function FirstTrees({ frame }: Props) {
  return (
    <div class="first_trees">
      {frame.trees.map((tree, row) => (
        <div key={row}>
          <TreeFigure tree={tree} label={`Program ${row + 1}`} mostNamed={15} height={6} />
          <span class="lcs-note">
            size {tree.names.length}, depth {tree.depth}
          </span>
        </div>
      ))}
    </div>
  );
}
