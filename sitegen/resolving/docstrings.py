"""The reference for one of the toolkit's names, from its numpydoc docstring."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from sitegen.book import ENGLISH, Book
from sitegen.files import fingerprint
from sitegen.resolving.finished import Listing, Prose
from sitegen.resolving.text import CodeSpan, Span, Text, Words

if TYPE_CHECKING:
    from griffe import Alias, DocstringSection, Object

Entry = tuple[Prose | Listing, ...]
_PACKAGE = "snippets.toolkit"
_LISTS = ("parameters", "attributes", "returns", "raises")


@functools.lru_cache(maxsize=1)  # Each build has a new Book, and asks for each name in turn.
def reference(book: Book) -> dict[str, Entry]:
    """By the names that the toolkit exports."""
    sources = sorted(book.root.glob("snippets/toolkit/**/*.py"))
    key = [fingerprint(path) for path in sources]
    return book.cache.remember("reference", key, functools.partial(_read, book.root))


def _read(root: Path) -> dict[str, Entry]:
    import griffe  # Only when the cache has no answer. It reads the source, and runs none of it.

    toolkit = griffe.load(
        _PACKAGE, search_paths=[root], docstring_parser="numpy", allow_inspection=False
    )
    exports = (name for name, path in toolkit.imports.items() if path.startswith(_PACKAGE))
    return {name: tuple(_entry(toolkit[name])) for name in exports}


def _entry(thing: "Object | Alias") -> Iterator[Prose | Listing]:
    yield Listing("text", _signature(thing, thing.name))
    yield from _docstring(thing)
    for name, member in thing.all_members.items() if thing.is_class else ():
        # A method is public if its docstring says what it takes or gives.
        kinds = [section.kind.value for section in _sections(member)]
        if member.is_function and not name.startswith("_") and set(kinds) & set(_LISTS):
            yield _prose("**", CodeSpan(f"{thing.name}.{_signature(member, name)}"), "**")
            yield from _docstring(member)


def _signature(thing: "Object | Alias", name: str) -> str:
    """Without the annotations, since the docstring gives the types in plainer words."""
    stars = {"variadic positional": "*", "variadic keyword": "**"}
    parts = []
    for parameter in thing.parameters:  # type: ignore[union-attr]
        kind = parameter.kind.value
        if kind == "keyword-only" and "*" not in parts:
            parts.append("*")
        if kind in stars:
            parts.append(stars[kind] + parameter.name)
        elif parameter.name != "self":
            default = re.sub(r"^(lambda|field\().*", "...", str(parameter.default or ""))
            parts.append(f"{parameter.name}={default}" if default else parameter.name)
    return f"{name}({', '.join(parts)})"


def _sections(thing: "Object | Alias") -> list["DocstringSection"]:
    return thing.docstring.parse("numpy", warnings=False) if thing.docstring else []


def _docstring(thing: "Object | Alias") -> Iterator[Prose | Listing]:
    for section in _sections(thing):
        kind = section.kind.value
        if kind == "examples":
            for part, text in section.value:
                yield _prose(*_spans(text)) if part.value == "text" else Listing("pycon", text)
        elif kind in _LISTS:
            items = (span for item in section.value for span in _item(item))
            yield _prose(f"*{kind.capitalize()}*\n", *items)
        elif kind == "text":
            yield _prose(*_spans(section.value))
        else:  # Such as Notes or References.
            yield _prose(f"*{section.title}*\n\n", *_spans(section.value.description))


def _item(item: object) -> Iterator[Span]:
    name, kind, words = (getattr(item, key, "") for key in ("name", "annotation", "description"))
    yield "\n- "
    if name:
        yield from (CodeSpan(name), " ")
    if kind:
        yield Words(f"({kind})" if name else str(kind))
    if words:
        yield from (": ", *_spans(" ".join(words.split())))


def _spans(text: str) -> Iterator[Span]:
    """Only backticks, paragraphs and bullets are markup. A star or a bracket stays as it is."""
    for n, piece in enumerate(re.split(r"``?(.+?)``?", text, flags=re.DOTALL)):
        if n % 2:
            yield CodeSpan(" ".join(piece.split()))
            continue
        for m, part in enumerate(re.split(r"(\n\n(?:- )?|\n- )", piece)):
            yield part if m % 2 else Words(re.sub(r"\s+", " ", part))


def _prose(*spans: Span) -> Prose:
    return Prose(Text(spans), ENGLISH)
