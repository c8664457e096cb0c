"""All that goes into one page. Whatever makes a page is given this, and never the whole book.

The page's key in the cache is made from these same fields, so no input can be left out of it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sitegen.book import Assets
from sitegen.parsing.blocks import Generated, Section
from sitegen.parsing.catalog import Catalog
from sitegen.parsing.editions import Passage
from sitegen.resolving import finished
from sitegen.resolving.docstrings import reference
from sitegen.resolving.preparing import Prepared
from sitegen.resolving.progress import status_table
from sitegen.resolving.reading_time import reading_minutes
from sitegen.resolving.text import Place, plain
from sitegen.running.results import Drawing, Run
from sitegen.running.runner import FigureKey
from sitegen.running.scripts import Script

Blocks = tuple[finished.Block, ...]


@dataclass(frozen=True)
class PageInputs:
    place: Place
    passages: list[Passage]
    is_translated: bool  # Whether the locale has a file for it.
    catalog: Catalog
    scripts: dict[str, Script]  # Those that it names, as its locale runs them.
    runs: dict[str, Run]
    drawings: dict[FigureKey, Drawing]
    generated: dict[tuple[str, int], Blocks]  # From the whole book, by section's id and line.
    parts: list[tuple[str, list[str]]]  # The navigation.
    extra: dict[str, Any]  # Of mkdocs.yml.
    languages: dict[str, str]
    assets: Assets
    wheel_url: str

    def key(self) -> object:
        return _version(vars(self))


def _version(value: object) -> object:
    """The value itself, or for a large one, a short text that changes whenever it does."""
    match value:
        case Run() | Section() | Catalog() | Assets():
            return value.stamp
        case Passage():
            return _version(vars(value))
        case Mapping():
            return [(name, _version(item)) for name, item in value.items()]
        case list():
            return list(map(_version, value))
    return value


class InputFinder:
    def __init__(self, prepared: Prepared, wheel_url: str) -> None:
        self.prepared, self.book, self.wheel_url = prepared, prepared.book, wheel_url

    def __iter__(self) -> Iterator[PageInputs]:
        return (self._of(Place(*page)) for page in self.prepared.editions)

    def _of(self, place: Place) -> PageInputs:
        book, runner, locale = self.book, self.prepared.runner, place.locale
        passages = self.prepared.editions[locale, place.slug]
        sections = [passage.shown for passage in passages]
        names = sorted({name for section in sections for name in section.scripts()})
        figures = (FigureKey(b.script, b.section, locale) for s in sections for b in s.code())
        return PageInputs(
            place=place,
            passages=passages,
            is_translated=book.page(locale, place.slug) is not None,
            catalog=book.catalogs[locale],
            scripts={name: runner.script_in(name, locale) for name in names},
            runs={name: runner.runs_in(locale)[name] for name in names},
            drawings={name: runner.drawings[name] for name in figures if name in runner.drawings},
            generated={
                (section.id, block.line): self._generated(block, section, locale)
                for section in sections
                for block in section.blocks
                if isinstance(block, Generated)
            },
            parts=book.parts,
            extra=book.extra,
            languages=book.languages,
            assets=book.assets,
            wheel_url=self.wheel_url,
        )

    @cached_property
    def _status(self) -> finished.StatusTable:
        return status_table(self.prepared)

    def _generated(self, block: Generated, section: Section, locale: str) -> Blocks:
        book = self.book
        if block.documented:
            return reference(book)[block.documented]
        if block.name == "glossary":
            return (finished.GlossaryTable(book.glossary.terms, book.languages),)
        if block.name == "reading_time":
            minutes = reading_minutes(book, section, block)
            return (finished.Prose(plain(book.catalogs[locale].text("reading_time", minutes))),)
        return (self._status,)
