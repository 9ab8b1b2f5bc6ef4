"""`{{ licences GROUP }}` lists a group of third-party components, each with its licence's text."""

from html import escape

from lcs.errors import InputError
from site_demos.bundle import components
from site_demos.bundle.components import Component

GROUPS = {
    "runtime": components.runtime,
    "scripts": components.scripts,
    "theme": components.theme,
    "data": components.data,
    "dependencies": components.dependencies,
    "extras": components.extras,
}


def _fold(component: Component) -> str:
    source = escape(component.source)
    body = f'<p>Project: <a href="{source}">{source}</a></p>' if source else ""
    body += "".join(f"<pre>{escape(text)}</pre>" for text in component.texts)
    return (
        f"<details><summary><b>{escape(component.name)}</b>"
        f" <span>{escape(component.version)}</span>"
        f" <span>{escape(component.licence)}</span></summary>{body}</details>"
    )


def licences(arguments: list[str]) -> str:
    if len(arguments) != 1 or arguments[0] not in GROUPS:
        raise InputError(f"name one of {', '.join(GROUPS)}")
    folds = "".join(map(_fold, GROUPS[arguments[0]]()))
    return f'<div class="lcs-licences" data-search-exclude>{folds}</div>'
