import type { Props } from "#python/widgets/subtree_swap";
import { type Colour, paint } from "../components/colours";
import { Legend } from "../components/Legend";
import { PanelGrid } from "../components/Panel";
import type { TreeMark } from "../components/TreeFigure";
import { TreePanel } from "../components/TreePanel";

const TYPES: Record<string, Colour> = { number: "category-1", truth: "category-2" };
const colourOf = (parent: number): Colour => (parent ? "category-3" : "category-1");

export default function SubtreeSwap({ frame, values, texts, set }: Props) {
  const panels = frame.trees.map((tree, index) => {
    const [side, child] = [index % 2, index > 1];
    const place = frame.cuts[side] ?? 0;
    const colours: TreeMark[] = values.typed
      ? (frame.types[index] ?? []).map((type, at) => ({ place: at, colour: TYPES[type] ?? "mean" }))
      : [
          { place: 0, subtree: true, colour: colourOf(side) },
          { place, subtree: true, colour: colourOf(child ? 1 - side : side) },
        ];
    const marks = [...colours, { place, subtree: true, filled: true }];
    if (child)
      return <TreePanel key={index} tree={tree} label={`Child ${side + 1}`} marks={marks} />;

    const name = side ? "second_cut" : "first_cut";
    // The ring follows the keys at once, though Python may not have answered yet.
    const ahead = Number(texts[name]) !== values[name];
    return (
      <TreePanel
        key={index}
        tree={tree}
        label={`Parent ${side + 1}`}
        note={values.typed && side ? `pick a ${frame.types[1]?.[place]}` : "pick a node"}
        marks={marks}
        picked={ahead ? Number(texts[name]) : place}
        pickable={frame.pickable[side] ?? []}
        onPick={(picked) => set(name, picked)}
      />
    );
  });
  return (
    <>
      <PanelGrid paired>{panels}</PanelGrid>
      {values.typed && (
        <div class="lcs-tree-foot">
          <Legend
            entries={Object.entries(TYPES).map(([type, colour]) => ({
              label: `gives a ${type}`,
              paint: paint(colour),
              shape: "box",
            }))}
          />
        </div>
      )}
    </>
  );
}
