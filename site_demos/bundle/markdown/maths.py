"""`$...$` and `$$...$$`, typeset by KaTeX when the site is built."""

from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from site_demos.bundle.markdown.renderers import prerender

# Arithmatex finds the formulas, and leaves each bare in an element of its class.
FINDER = {"generic": True, "tex_inline_wrap": ["", ""], "tex_block_wrap": ["", ""]}


class Typesetter(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iterfind(".//*[@class='arithmatex']"):
            html = prerender(tex=element.text, display=element.tag == "div")
            element.text = self.md.htmlStash.store(html)
            element.attrib = {"class": "lcs-maths", "data-search-exclude": ""}
