"""`{{ ratio 3.9 }}` shows a speed ratio with a bar, so that a table of them is also its chart."""

import math
import re
from xml.etree.ElementTree import Element, SubElement

from markdown.inlinepatterns import InlineProcessor

# The scale is logarithmic, from a tenth of the peer's speed to a hundred times it.
DECADES_BELOW, DECADES = 1, 3
RATIO = r"\{\{ ratio (\d+(?:\.\d+)?) \}\}"


class Ratio(InlineProcessor):
    def handleMatch(self, match: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        reach = min(max(math.log10(float(match[1])), -DECADES_BELOW), DECADES - DECADES_BELOW)
        left, width = (DECADES_BELOW + min(reach, 0)) / DECADES, abs(reach) / DECADES
        ratio = Element("span", {"class": "lcs-ratio"})
        track = SubElement(ratio, "span", {"aria-hidden": "true"})
        colour = "wrong" if reach < 0 else "right"
        SubElement(track, "i", style=f"left:{left:.1%};width:{width:.1%};color:var(--lcs-{colour})")
        track.tail = f"{match[1]}×"
        return ratio, match.start(), match.end()
