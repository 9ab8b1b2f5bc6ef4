"""`[words]{{ set FIGURE ... }}` sets a figure up, and `[words]{{ shows ... }}` quotes it."""

import json
import re
import shlex
from collections.abc import Callable, Mapping
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor

from lcs.errors import InputError, unknown
from lcs.records import Record
from site_demos.bundle.markdown.renderers import widget_manifest

CONTROL = "lcs-set-up"

# By id, the options of each `{{ widget }}` on the page, and its manifest.
Figures = Mapping[str, tuple[dict[str, str], Record]]


class Mark(InlineProcessor):
    """Puts the words in the element that `expand` makes of the arguments."""

    def __init__(self, md: Markdown, name: str, expand: Callable[[list[str]], Element]) -> None:
        super().__init__(rf"(?:\[([^\[\]]+)\])?\{{\{{\s*{name}\s(.*?)\}}\}}", md)
        self.expand = expand

    def handleMatch(self, match: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        try:
            if not match[1]:
                raise InputError("put the words to mark just before it, in square brackets")
            element = self.expand(shlex.split(match[2]))
        except ValueError as error:
            raise InputError(f"in {match[0]}: {error}") from error
        element.text = match[1]
        return element, match.start(), match.end()


def control(figures: Figures, arguments: list[str]) -> Element:
    """Make the control, with the settings that differ from those of the figure's own line."""
    if not arguments or not all("=" in option for option in arguments[1:]):
        raise InputError("write the figure's id, then settings as name=value")
    if arguments[0] not in figures:
        raise unknown("figure", arguments[0], figures)
    options, figure = figures[arguments[0]]
    changes = dict(option.replace(r"\n", "\n").split("=", 1) for option in arguments[1:])
    if (title := changes.pop("preset", None)) is not None:
        presets = {preset["title"]: preset["texts"] for preset in figure["presets"]}
        if title not in presets:
            raise unknown("preset", title, presets)
        changes = presets[title] | changes
    defaults = figure["first"]["texts"]
    for name in changes.keys() - defaults.keys():
        raise unknown("setting", name, defaults)
    texts = widget_manifest(figure["name"], options | {"preview": "0"} | changes)["first"]["texts"]
    settings = {name: text for name, text in texts.items() if text != defaults[name]}
    return Element(CONTROL, {"data-figure": figure["id"], "data-settings": json.dumps(settings)})


def quotation(arguments: list[str]) -> Element:
    """Make a mark that readers do not see, for `tests/browser/test_lessons.py`."""
    if not arguments or not all(re.fullmatch(r"steps=\d+|long", word) for word in arguments[1:]):
        raise InputError("write the figure's text in quotes, then steps=N or long if needed")
    options = {
        f"data-{name}": value for name, _, value in (w.partition("=") for w in arguments[1:])
    }
    return Element("span", {"data-shows": arguments[0], **options})


class QuestionControls(Treeprocessor):
    """Moves a folded question's control beside it, because the question is itself a button."""

    def run(self, root: Element) -> None:
        for fold in list(root.iter("details")):
            found = fold.findall(f"summary//{CONTROL}")
            if len(found) > 1:
                question = "".join(fold[0].itertext())
                raise InputError(f"in {question!r}: a question takes one control, its answer more")
            for words in found:
                button = Element(CONTROL, words.attrib)
                button.text = "Set up"
                words.tag, words.attrib = "span", {}
                inner = Element(fold.tag, fold.attrib)
                inner.extend(fold)
                fold.tag, fold.attrib, fold[:] = "div", {"class": "lcs-exercise"}, [button, inner]
