"""`{{ widget NAME setting=value ... }}` embeds a widget, drawn in full."""

import json
from html import escape

from lcs.errors import InputError
from lcs.records import Record
from site_demos.bundle.markdown.renderers import prerender, widget_manifest
from site_demos.bundle.paths import WEB

WITHOUT_SCRIPTS = "<noscript>Turn JavaScript on to change this figure.</noscript>"
WATCHED_SECONDS = 20


class Widgets:
    """Draws the widgets of a page, whose identifiers must differ."""

    def __init__(self) -> None:
        self.figures: dict[str, tuple[dict[str, str], Record]] = {}

    def expand(self, arguments: list[str]) -> str:
        if not arguments or not all("=" in option for option in arguments[1:]):
            raise InputError("write the widget's name, then options as name=value")
        name, options = arguments[0], dict(option.split("=", 1) for option in arguments[1:])
        manifest = widget_manifest(name, options)
        identifier = manifest["id"]
        if identifier in self.figures:
            raise InputError(f"the page has two widgets called {identifier!r}; give one an id=")
        self.figures[identifier] = options, manifest
        # In single quotes, JSON's many double quotes need no escaping.
        data = escape(json.dumps(manifest, separators=(",", ":")), quote=False)
        data = data.replace("'", "&#39;")
        # Inside the element, a widget's own styles come and go with instant navigation.
        styles = WEB / "src" / "views" / f"{name}.css"
        style = f"<style>{styles.read_text('utf-8')}</style>" if styles.exists() else ""
        return (
            f'<lcs-widget name="{name}" id="widget-{identifier}" role="group"'
            f' aria-label="{escape(manifest["title"])}" data-state="idle"'
            f' data-steps="{manifest["first"]["steps"]}" data-search-exclude'
            f" data-manifest='{data}'>"
            f"{style}{prerender(manifest=manifest)}{_for_print(manifest, options)}"
            f"{WITHOUT_SCRIPTS}</lcs-widget>"
        )


def _for_print(manifest: Record, options: dict[str, str]) -> str:
    """Draw what a reader would see after pressing Run, if the first figure is of step 0."""
    if not manifest["run"] or manifest["first"]["steps"]:
        return ""
    steps = round(WATCHED_SECONDS * manifest["run"]["pace"])
    later = widget_manifest(manifest["name"], options | {"preview": str(steps)})
    return prerender(manifest=later, forPrint=True)
