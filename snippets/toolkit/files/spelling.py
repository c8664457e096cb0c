"""When two ways of typing a name or a value mean the same."""

import re
import unicodedata
from collections.abc import Collection

TRUTH = {"true": "1", "false": "0"}
WHOLE_FLOAT = re.compile(r"-?\d+\.0")


def spelling(level: object) -> str:
    """Spell a level the same however pandas typed it: 1, 1.0, "1" and True all give "1"."""
    text = str(level).removesuffix(" 00:00:00")
    if text.endswith(".0") and WHOLE_FLOAT.fullmatch(text):
        return text[:-2]
    return TRUTH.get(text.lower(), text)


def as_list(names: Collection[str]) -> list[str]:
    """A lone name means a list of one."""
    return [names] if isinstance(names, str) else list(names)


def folded(value: object) -> str:
    """The text without differences of letter case, width or spaces."""
    return "".join(unicodedata.normalize("NFKC", str(value)).casefold().split())
