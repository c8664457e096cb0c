"""A page shown as a notebook, rendered by mkdocs-jupyter with the outputs of the book's own run."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sitegen.publishing.notebooks import Cell, as_notebook, with_portable_emphasis
from sitegen.publishing.web import Slots, WebPage
from sitegen.resolving.finished import Box, Example, Prose, Section, flattened

# 600 kB of styles, scripts from other hosts and an English copy button. The site has its own.
_BAGGAGE = re.compile(
    r'<(script|style|clipboard-copy)\b.*?</\1>|<!--.*?-->| tabindex="0"| id="cell-id=[^"]*"'
    r'|<div class="clipboard-copy-txt".*?</div>',
    re.DOTALL,
)
# A code cell holds only a slot, since the site lays out code in its own way.
_CODE = re.compile(r'<div class="highlight-ipynb[^"]*"><pre>(.*?)</pre>\s*</div>', re.DOTALL)


def _cells(page: WebPage, section: Section, slots: Slots) -> Iterator[Cell]:
    def held(html: str) -> str:
        return slots.hold(html, block=True)

    def words(source: str) -> Cell:
        if section.language != page.chapter.locale:
            start = held(f'<div lang="{section.language}">')
            source = f"{start}\n\n{source}\n\n{held('</div>')}"
        return Cell(source)

    yield words(held(page.heading(section)))
    for block in flattened(section.blocks):
        match block:
            case Prose():
                yield words(with_portable_emphasis(page.markdown(block.text, slots)))
            case Box():  # A notebook has no boxes, so only the title sets one apart.
                yield words(f"<b>{page.markdown(block.title, slots)}</b>")
            case Example(folded=False):
                code, made = page.example(block)
                count = page.chapter.examples.index(block) + 1
                yield Cell(held(code), True, count, (held(made),) if made else ())
            case _:
                yield words(held(page.block(block)))


def _render(notebook: str) -> str:
    from mkdocs_jupyter.nbconvert2 import nb2html  # Takes a second, so only when the page changed.

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.ipynb")
        path.write_text(notebook, encoding="utf-8")
        html = _BAGGAGE.sub("", nb2html(str(path)))
    return _CODE.sub(lambda cell: re.sub(r"<[^>]*>|\s", "", cell[1]), html)


def notebook_html(page: WebPage) -> str:
    slots = Slots()
    cells = [cell for section in page.chapter.sections for cell in _cells(page, section, slots)]
    return slots.release(page.converter.remember("notebook", as_notebook(cells), _render))
