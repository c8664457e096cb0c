"""A chapter as a Jupyter notebook, in the page's language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import starmap
from typing import Any

from sitegen.book import page_url
from sitegen.publishing.notebook_answers import as_function
from sitegen.resolving.finished import (
    Block,
    Box,
    Chapter,
    Example,
    Figure,
    Install,
    Listing,
    Prose,
    Section,
    Table,
    Widget,
    flattened,
)
from sitegen.resolving.text import Place, Text

_EMPHASIS = re.compile(
    r"\\.|`[^`]*`|(?<![A-Za-z\d])\$[^$]*\$"  # Stars in these are not emphasis.
    r"|(?<!\*)(?P<stars>\*{1,3})(?![\s*])(?P<words>(?:.|\n(?!\n))+?)(?<![\s*\\])(?P=stars)(?!\*)"
)
_TAGS = {"*": "<i>{}</i>", "**": "<b>{}</b>", "***": "<b><i>{}</i></b>"}


@dataclass
class Cell:
    source: str
    is_code: bool = False
    count: int | None = None
    outputs: tuple[str, ...] = ()  # As HTML.


def notebook_path(locale: str, slug: str) -> str:
    return f"{page_url(locale, slug)}{slug}.ipynb"


def homework_name(slug: str) -> str:
    """The notebook without answers, which lies beside the other."""
    return f"{slug}-no-answers.ipynb"


def as_notebook(cells: Iterable[Cell]) -> str:
    import nbformat  # Takes a tenth of a second, so only when a page has changed.

    def made(number: int, cell: Cell) -> Any:
        id = f"cell-{number}"  # A random one would change the file at every build.
        if not cell.is_code:
            return nbformat.v4.new_markdown_cell(cell.source, id=id)
        shown = [nbformat.v4.new_output("display_data", {"text/html": x}) for x in cell.outputs]
        return nbformat.v4.new_code_cell(
            cell.source, id=id, execution_count=cell.count, outputs=shown
        )

    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    }
    whole = nbformat.v4.new_notebook(cells=list(starmap(made, enumerate(cells))), metadata=metadata)
    return nbformat.v4.writes(whole, split_lines=False)


def _as_text(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~$#]", lambda match: f"&#{ord(match[0])};", words)


def _as_code(code: str) -> str:
    return f"`` {code} ``" if "`" in code else f"`{code}`"


def with_portable_emphasis(text: str) -> str:
    """CommonMark leaves `は**76.6%**です` unbolded: punctuation and a letter flank the stars."""

    def tagged(match: re.Match[str]) -> str:
        if not match["stars"]:
            return match[0]
        return _TAGS[match["stars"]].format(with_portable_emphasis(match["words"]))

    return _EMPHASIS.sub(tagged, text) if "*" in text else text


class _Notebook:
    """Yields paragraphs of Markdown, and code cells. A notebook has no folds, so boxes lie flat."""

    def __init__(self, chapter: Chapter, site_url: str, with_answers: bool) -> None:
        self.chapter, self.site_url = chapter, site_url
        self.answers = [
            (block, section)
            for section in chapter.sections
            for block in flattened(section.blocks)
            if with_answers and isinstance(block, Box) and block.kind == "answer"
        ]

    def markdown(self, text: Text) -> str:
        written = text.write(
            words=_as_text,
            code=_as_code,
            maths=lambda formula: f"$${formula.tex}$$" if formula.display else f"${formula.tex}$",
            link=lambda place: place.address(self.site_url),
        )
        return with_portable_emphasis(written)

    def link(self, words: str, place: Place) -> str:
        return f"[{_as_text(words)}]({place.address(self.site_url)})"

    def section(self, section: Section) -> Iterator[str | Cell]:
        yield Cell(f"{'#' * section.level} {self.markdown(section.title)}")
        if notice := section.notice:
            yield " ".join([">", _as_text(notice.text), *(self.link(*x) for x in notice.links)])
        yield from self.blocks(section.blocks, section)

    def blocks(self, blocks: Iterable[Block], section: Section) -> Iterator[str | Cell]:
        for block in blocks:
            match block:
                case Prose():
                    yield self.markdown(block.text)
                case Listing():
                    yield f"```{block.language}\n{block.text}\n```"
                case Box() if block.kind != "answer":
                    yield f"#### {self.markdown(block.title)}"
                    yield from self.blocks(block.blocks, section)
                    if block.kind == "exercise":
                        yield Cell("", is_code=True)  # For the reader's own attempt.
                case Widget():
                    here = Place(self.chapter.locale, self.chapter.slug, section.id)
                    yield self.link(self.chapter.catalog.text("widget_online"), here)
                case Example():
                    # "Run all" must not need a heavy script's libraries, so that is only shown.
                    listing = f"```python\n{block.code}\n```"
                    yield listing if block.heavy else Cell(block.code, is_code=True)
                    yield from self.captions(block)

    def captions(self, example: Example) -> Iterator[str]:
        for result in example.results:
            if isinstance(result, Figure | Table) and result.caption:
                yield f"> {self.markdown(result.caption)}"

    def with_earlier_answers(self, examples: list[Example]) -> list[Example]:
        """An answer leaves no variable behind, so one that builds on it repeats its code."""
        needed = [self.chapter.examples[n] for example in examples for n in example.earlier]
        blocks = flattened(box for box, _ in self.answers)
        return [b for b in blocks if isinstance(b, Example) and b in needed + examples]

    def answer(self, box: Box, section: Section) -> Iterator[str | Cell]:
        """All its code is one cell, in the place of the first block."""
        yield Cell(f"#### {_as_text(self.chapter.catalog.text('answer_to', box.number))}")
        examples = [block for block in flattened(box.blocks) if isinstance(block, Example)]
        for block in flattened(box.blocks):
            if isinstance(block, Example):
                if block is examples[0]:
                    code = as_function(self.with_earlier_answers(examples), f"answer_{box.number}")
                    yield Cell(code, is_code=True)
                yield from self.captions(block)
            elif not isinstance(block, Box):
                yield from self.blocks([block], section)

    def pieces(self) -> Iterator[str | Cell]:
        """The answers wait until the last of them is due, so none stands before a question."""
        installs = (block for block in self.chapter.blocks() if isinstance(block, Install))
        yield from (Cell(install.command, is_code=True) for install in installs)
        for section in self.chapter.sections:
            yield from self.section(section)
            if self.answers and section is self.answers[-1][1]:
                yield from (piece for answer in self.answers for piece in self.answer(*answer))


def notebook_cells(chapter: Chapter, site_url: str, *, with_answers: bool = True) -> list[Cell]:
    cells: list[Cell] = []
    for piece in _Notebook(chapter, site_url, with_answers).pieces():
        if not isinstance(piece, str):
            cells.append(piece)
        elif not cells[-1].is_code:
            cells[-1].source += f"\n\n{piece}"
        else:
            cells.append(Cell(piece))
    return cells
