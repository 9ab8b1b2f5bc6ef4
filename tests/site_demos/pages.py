from types import SimpleNamespace

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor


def convert_page(text, page):
    """Convert `text` as MkDocs would at `docs/<page>`, but leave its links as they are written."""
    standard = ["admonition", "attr_list", "tables", "pymdownx.details"]
    markdown = Markdown(extensions=[*standard, "site_demos.bundle.markdown.extension"])
    place = Treeprocessor()
    place.file = SimpleNamespace(src_uri=page)
    markdown.treeprocessors.register(place, "relpath", 0)
    return markdown.convert(text)
