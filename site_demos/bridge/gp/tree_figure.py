"""The record that the `TreeFigure` component draws."""

from collections.abc import Mapping

from lcs import gp
from site_demos.bridge.records import Record


def tree_figure(tree: gp.Tree, labels: Mapping[str, str] | None = None) -> Record:
    """Return a tree's nodes in the order of `subtrees()`; `labels` gives some names short forms."""
    nodes, labels = list(tree.subtrees()), labels or {}
    return {
        "names": [labels.get(node.symbol.name) or _name(node) for node in nodes],
        "counts": [len(node.children) for node in nodes],
        "depth": tree.depth,
        "formula": str(tree),
    }


def _name(node: gp.Tree) -> str:
    # A fitted constant has too many digits for a node. The formula keeps them all.
    return node.symbol.name if node.symbol.value is None else f"{node.symbol.value:.4g}"
