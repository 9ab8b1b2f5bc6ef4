"""The record that the `TreeFigure` component draws."""

from typing import Annotated, TypedDict

from lcs import gp
from site_demos.bridge.records import as_record


class TreeRecord(TypedDict):
    """A node's place is its position in `subtrees()`, and in these lists."""

    names: list[str]
    counts: list[int]
    """Each node's number of children."""
    depth: int
    formula: str


Drawn = Annotated[gp.Tree, TreeRecord]


@as_record.register
def tree_figure(tree: gp.Tree) -> TreeRecord:
    nodes = list(tree.subtrees())
    return {
        "names": list(map(_name, nodes)),
        "counts": [len(node.children) for node in nodes],
        "depth": tree.depth,
        "formula": str(tree),
    }


def _name(node: gp.Tree) -> str:
    # A fitted constant has too many digits for a node. The formula keeps them all.
    return node.symbol.name if node.symbol.value is None else f"{node.symbol.value:z.4g}"
