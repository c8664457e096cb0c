"""Whether a translation keeps the English's numbers, however it writes them.

A number in digits has to have its counterpart. A number in words need not, as languages count
different things: "a patient" is 1人, and 一般 is no number at all.
"""

import functools
import html
import itertools
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from sitegen.writing.inline import PLACEHOLDER, PLACEHOLDER_IN_FORMULA, SPAN, formula, literal

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MONTHS = "January February March April May June July August September October November December"
_DIGITS = (
    {word: n for words in (_COUNTING, _ORDINALS) for n, word in enumerate(words.split())}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {"triple": 3, "tripled": 3, "quarter": 4, "quadruple": 4, "quadrupled": 4, "twentieth": 20}
    | {"decade": 10, "century": 100, "両": 2}
    | {"none": 0, "nothing": 0, "ゼロ": 0, "零": 0, "〇": 0, "两": 2, "兩": 2}
    | {character: n for n, character in enumerate("一二三四五六七八九", 1)}
)
_POWERS = {
    word: 10**exponent
    for exponent, words in {
        1: "十 십",
        2: "百 백 hundred",
        3: "千 천 thousand",
        4: "万 萬 만",
        6: "million",
        8: "億 亿 억",
        9: "billion",
        12: "兆 trillion",
    }.items()
    for word in words.split()
} | {"dozen": 12}
_IN_DIGITS = r"(?P<grouped>[1-9]\d{0,2}(?:[,. ]\d{3}){1,9})(?!\d)|\d{1,30}(?:\.\d{1,30})?"
_PLACE_BY_PLACE = re.compile("[一二][〇零一二三四五六七八九]{3}(?=年)")
_DECADE = re.compile(r"(\d\d) ?世[纪紀] ?(\d0)(?= ?年代)")  # 20 世纪 60 年代 is the 1960s.
_AS_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789")
_NAMES = sorted([*_DIGITS, *_POWERS], key=len, reverse=True)
_PIECE = re.compile(
    rf"(?P<digits>{_IN_DIGITS})"
    rf"|(?<![a-z])(?P<word>{'|'.join(filter(str.isascii, _NAMES))})(?:th)?(?:s|fold)?(?![a-z])"
    rf"|(?P<sign>{'|'.join(name for name in _NAMES if not name.isascii())})",
    re.IGNORECASE,
)
_HAN = re.compile(r"[\u3400-\u9fff]")
_OFTEN_IMPLIED = 2  # Up to here, as by "no", "a", "both", "half", "square" and "binary".
_SMALL = 12  # Up to here, a translator may well count what the English lists: "A, B and C" is 3人.


class Form(IntEnum):
    DIGITS = 0
    WORDS = 1
    LOOSE = 2  # May be no count at all: "one", "dozens", "May", Big5.


@dataclass(frozen=True)
class Number:
    values: frozenset[Fraction]  # Each that a translation may give for it.
    written: str
    form: Form

    def exceeds(self, limit: int) -> bool:
        """Whether it is in digits, and above the limit."""
        return self.form is Form.DIGITS and min(self.values) > limit


def _value(piece: re.Match[str]) -> Fraction:
    if digits := piece["digits"]:
        return Fraction(re.sub(r"\D", "", digits) if piece["grouped"] else digits)
    name = (piece["word"] or piece["sign"]).lower()
    return Fraction(_DIGITS.get(name, _POWERS.get(name, 0)))


def _is_power(piece: re.Match[str]) -> bool:
    return (piece["word"] or piece["sign"] or "").lower() in _POWERS


def _continues(before: re.Match[str], piece: re.Match[str]) -> bool:
    """Whether two pieces are of one number, as in 1万2000 and "twenty-five"."""
    gap = piece.string[before.end() : piece.start()]
    if gap not in ("", " ", "-"):
        return False
    if _is_power(before):
        return _is_power(piece) or _value(piece) < _value(before)
    is_tens = before["word"] and piece["word"] and _value(before) >= 20 > _value(piece)
    return _is_power(piece) or bool(is_tens)


def _total(pieces: list[re.Match[str]]) -> Fraction:
    """A power multiplies all the smaller parts just before it."""
    parts: list[Fraction] = []
    for piece in pieces:
        value, smaller = _value(piece), Fraction(0)
        while _is_power(piece) and parts and (parts[-1] < value or not smaller):
            smaller += parts.pop()
        parts.append(value * (smaller or 1))
    return sum(parts, Fraction(0))


def _as_read(text: str) -> str:
    """The words that a reader sees, without those that are compared in another way."""

    def kept(span: re.Match[str]) -> str:
        if tex := formula(span):
            words = re.findall(r"\\text\w*\{([^{}]*)\}", PLACEHOLDER_IN_FORMULA.sub("…", tex))
            return f"…{'…'.join(words)}…"
        if span["code"]:
            return f"…{PLACEHOLDER.sub('…', span['code'])}…"
        return f"…{literal(span['placeholder'] or '') or ''}…"

    text = re.sub(r"(?m)^ *\d+\. |<!--.*?-->|</?[a-z]+>|\*", "", SPAN.sub(kept, text))
    text = unicodedata.normalize("NFKC", html.unescape(text))
    text = _DECADE.sub(lambda decade: f"{int(decade[1]) - 1}{decade[2]}", text)
    return _PLACE_BY_PLACE.sub(lambda year: year[0].translate(_AS_DIGITS), text)


def _number(pieces: list[re.Match[str]]) -> Number:
    text, start, value = pieces[0].string, pieces[0].start(), _total(pieces)
    written, before = text[start : pieces[-1].end()], text[:start].lower()
    value /= 2 if before.endswith("half a ") else 1
    # "More than two" is 3以上.
    step = before.endswith("more than ") - before.endswith(("fewer than ", "less than "))
    if pieces[0]["digits"]:
        form = Form.LOOSE if re.search(r"[a-z_]$", before) else Form.DIGITS
    else:
        is_idiom = len(written) == 1 and written in _POWERS  # As in 十分 and 百科.
        form = Form.LOOSE if value < 2 or written.endswith("s") or is_idiom else Form.WORDS
    return Number(frozenset({value, value + step}), written, form)


@functools.lru_cache(maxsize=20_000)  # Each translation is compared with the same English.
def numbers(text: str) -> list[Number]:
    text = _as_read(text)
    groups: list[list[re.Match[str]]] = []
    for piece in _PIECE.finditer(text):
        if groups and _continues(groups[-1][-1], piece):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    months = [(Fraction(n), month) for n, month in enumerate(_MONTHS.split(), 1) if month in text]
    return [*map(_number, groups), *(Number(frozenset({n}), m, Form.LOOSE) for n, m in months)]


def _unmatched(some: list[Number], others: list[Number]) -> list[Number]:
    """Each of `others` accounts for one of `some`, and for those in digits first."""
    left, spare = [], list(others)
    for number in sorted(some, key=lambda number: number.form):
        if partner := next((other for other in spare if number.values & other.values), None):
            spare.remove(partner)
        elif number.form is not Form.LOOSE:
            left.append(number)
    return left


def _absent(some: list[Number], others: list[Number]) -> list[Number]:
    known = {value for other in others for value in other.values}
    return [number for number in some if not number.values & known]


def _replacements(ours: list[Number], theirs: list[Number]) -> Iterator[tuple[Number, Number]]:
    """A number that has come, with one that has gone. Either alone may be innocent."""
    for new, old in itertools.product(_unmatched(ours, theirs), _unmatched(theirs, ours)):
        if new.form is old.form is Form.WORDS and max(old.values) <= _OFTEN_IMPLIED:
            continue
        signs = [
            new.exceeds(_OFTEN_IMPLIED) and max(old.values) > _OFTEN_IMPLIED,
            old.form is Form.DIGITS,
            bool(_absent([new], theirs)) and max(new.values) > _OFTEN_IMPLIED,
            bool(_absent([old], ours)),
        ]
        if sum(signs) >= 2:  # Honest translations show each of these, but one at a time.
            yield new, old


def number_problems(texts: list[str], english: list[str]) -> Iterator[tuple[int, str]]:
    """For a section's paragraphs: the index of each one whose numbers differ, and how."""
    ours, theirs = [numbers(text) for text in texts], [numbers(text) for text in english]
    all_ours, all_theirs = list(itertools.chain(*ours)), list(itertools.chain(*theirs))
    # Without knowing a language's words, we cannot miss a number that is often spelled out.
    least = -1 if _HAN.search("".join(texts)) else _SMALL

    def place(number: Number, start: int) -> int:
        return next(index for index in range(start, len(ours)) if number in ours[index])

    pairs = zip(ours, theirs, strict=True) if len(ours) == len(theirs) else [(all_ours, all_theirs)]
    for index, (here, there) in enumerate(pairs):
        added = [n for n in _absent(here, all_theirs) if n.exceeds(_SMALL)]
        lost = [n for n in _absent(there, all_ours) if n.exceeds(least)]
        if changed := sorted(_replacements(here, there), key=lambda pair: pair[1].form):
            new, old = changed[0]
            message = f"This has {new.written} where the English has {old.written}."
            yield place(new, index), message
        elif added:
            message = f"The English lacks the number {added[0].written}. Take it out."
            yield place(added[0], index), message
        elif lost:
            yield index, f"The English has the number {lost[0].written} here. Put it back."
