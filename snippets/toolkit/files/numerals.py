"""Recognise numbers as people write them, and tell measurements from codes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from snippets.toolkit.files.units import same_unit, split_unit
from snippets.toolkit.messages import option, say

# Full-width forms, the typographic minus and narrow spaces, as their ASCII equivalents.
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "−–\u2009\u202f\u3000’￥", "--   '¥"
)


def number_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands} ']\d{{3}})+|\d+"
    digits = rf"(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][+-]?\d{{1,3}})?"
    return re.compile(
        rf"(?P<sign>[+-]?)(?P<before>(?:NT|US|HK)?[$€£¥])? ?"
        rf"(?P<digits>{digits}|[Ii]nf(?:inity)?) ?(?P<after>[%€円元])?",
        re.ASCII,
    )


NUMBER = {".": number_pattern(".", ","), ",": number_pattern(",", ".")}
# Leading zeros, more digits than a float holds, a telephone number, or a room such as 12E4.
IDENTIFIER = re.compile(r"0\d[\d.]*|-?\d{16,}|\+\d{9,}|\d+E\d+")
SERIAL_CODE = re.compile(r"[A-Z](?![a-z]{2}).*\d.*|\d{3,}(?:[A-Z]+|-\d{3,})")  # PC 17599, 85123A
LIMIT = re.compile(r"[<>≤≥≦≧]=? ?-?[\d.,]+ ?[%\w/]*|[\d.,]+(?:未満|以下|以上)")
# Written where a measurement is missing, or too small to detect.
PLACEHOLDER = re.compile(
    r"[-—―ー?./*]+|#[A-Z/0]+[!?]|(?i:null|n\.?[ad]\.?|missing)|未[測测檢检][定出]?"
)
TICKED = re.compile(r"(?=.,)" + "".join(f"(?:{digit},?)?" for digit in range(1, 10)))  # 1,3,4
AS_ONES = str.maketrans("23456789", "11111111")
THOUSANDS = re.compile(r"-?\d{1,3},\d{3}")  # Or a number with three decimals.


class BadValue(ValueError):
    """Raised with the position of a value that cannot be read, and the reason and remedy."""


@dataclass(frozen=True)
class Notation:
    """How a file writes its numbers."""

    decimal: str | None = "."  # None leaves each column to prove its own.
    is_certain: bool = True  # If not, 1,025 is a question.


def is_number(value: str) -> bool:
    value = split_unit(value)[0]
    return bool(NUMBER["."].fullmatch(value) or NUMBER[","].fullmatch(value))


def decimal_marks(values: Iterable[str]) -> set[str]:
    """The decimal marks that some value proves: 1,5 proves the comma, but 1,500 nothing."""
    marked = (value for value in values if "." in value or "," in value)
    fits = ({mark for mark in NUMBER if NUMBER[mark].fullmatch(value)} for value in marked)
    return {marks.pop() for marks in fits if len(marks) == 1}


def find_notation(separator: str | None, cells: Iterable[str]) -> Notation:
    marked = {cell.strip() for cell in cells if "." in cell or "," in cell}
    # Without a comma, only the shape of a number matters, and there are few shapes.
    shapes = {cell if "," in cell else cell.translate(AS_ONES) for cell in marked}
    sample = {split_unit(cell)[0] for cell in shapes}
    # Semicolons are the sign of a region where 1,2 is a number, and 1.000 may be a thousand.
    proofs = [cell for cell in sample if separator == ";" or not TICKED.fullmatch(cell)]
    marks = decimal_marks(proofs)
    if len(marks) == 1 and (separator or marks == {"."}):
        return Notation(marks.pop())
    has_commas = any(cell.replace(",", "").isdecimal() and "," in cell for cell in sample)
    if separator in (",", None) or not (marks or has_commas or separator == ";"):
        return Notation(".", is_certain="." in marks)
    return Notation(None, is_certain=False)


def as_whole(numbers: np.ndarray) -> np.ndarray:
    """Integers if they are all whole, since a spreadsheet does not tell 12 from 12.0."""
    is_whole = np.abs(numbers).max() < 1e15 and (numbers == numbers.round()).all()
    return numbers.astype(np.int64) if is_whole else numbers


def parse_numbers(
    values: list[str], counts: np.ndarray, notation: Notation, forced: bool = False
) -> tuple[np.ndarray, str] | None:
    """Numbers and their unit from a column's distinct values, or None for text or codes."""
    numeric = np.array(list(map(is_number, values)))
    if not numeric.all():
        if forced or (numeric.any() and are_strays(values, counts, numeric)):
            strays = [values[i] for i in np.flatnonzero(~numeric)[:20]]
            raise BadValue(numeric.argmin(), say("values.stray", blanks=option("blanks", strays)))
        return None
    if not forced and (identifiers := [i for i, v in enumerate(values) if IDENTIFIER.fullmatch(v)]):
        if len(identifiers) < sum("." in value for value in values) / 2:
            raise BadValue(identifiers[0], say("values.code"))
        return None
    digits, written_units = zip(*map(split_unit, values), strict=True)
    mark, has_units = column_mark(digits, notation), any(written_units)
    numbers = np.empty(len(values))
    units: dict[str, str] = {}
    for i, value in enumerate(digits):
        if not (match := NUMBER[mark].fullmatch(value)):
            raise unclear(i)
        plain = re.sub("[. ']" if mark == "," else "[, ']", "", match["digits"])
        number = Decimal(match["sign"] + plain.replace(",", "."))
        numbers[i] = number / 100 if match["after"] == "%" else number
        unit = written_units[i] or match["before"] or match["after"] or ""
        if number or unit:
            units.setdefault(same_unit(unit), unit)
        # Only a currency sign may be left off some of the numbers.
        if len(units) > 2 or (len(units) == 2 and ("" not in units or "%" in units or has_units)):
            raise BadValue(i, say("values.mixed_units"))
    return numbers, max(units.values(), key=len, default="")


def unclear(position: int) -> BadValue:
    choices = {"point": option("decimal", "."), "comma": option("decimal", ",")}
    return BadValue(position, say("values.decimal", **choices))


def column_mark(values: tuple[str, ...], notation: Notation) -> str:
    """The column's decimal mark. Raises if a value needs one, and nothing settles it."""
    if notation.decimal and notation.is_certain:
        return notation.decimal
    if marks := decimal_marks(value for value in values if not TICKED.fullmatch(value)):
        return notation.decimal or min(marks)
    # Beside 950, or after $, the comma of 1,025 marks the thousands.
    has_hundreds = any(len(value) == 3 and value.isdecimal() for value in values)
    for i, value in enumerate(values):
        if notation.decimal is None and re.search("[.,]", value):
            raise unclear(i)
        if THOUSANDS.fullmatch(value) and not has_hundreds:
            raise unclear(i)
    return "."


def are_strays(values: list[str], counts: np.ndarray, numeric: np.ndarray) -> bool:
    """Whether this is a column of measurements in which some values are not numbers."""
    numbers = [values[i] for i in np.flatnonzero(numeric)]
    others = [values[i] for i in np.flatnonzero(~numeric)]
    if all(LIMIT.fullmatch(value) or PLACEHOLDER.fullmatch(value) for value in others):
        return True
    mostly_numbers = numeric.mean() > 0.5 or counts[numeric].sum() > counts.sum() / 2
    return mostly_numbers and not are_codes(numbers, others, counts[numeric].sum())


def are_codes(numbers: list[str], others: list[str], rows: int) -> bool:
    """Whether these are a few levels (0, 1, 2, 3+) or serial numbers (113803, PC 17599)."""
    if any(map(IDENTIFIER.fullmatch, numbers)) or all(map(TICKED.fullmatch, others)):
        return True
    if all(split_unit(value)[1] for value in numbers):  # 5 mg, 10 mg, placebo
        return len(numbers) <= 6 and rows >= 2 * len(numbers)
    serials = sum(bool(SERIAL_CODE.fullmatch(value)) for value in others)
    if not all(map(str.isdecimal, numbers)):
        return serials == len(others) and have_one_width(numbers)  # 250.01, 401.9, V45.81
    few_levels = len(numbers) <= 12 and (max(map(int, numbers)) <= 12 or rows >= 5 * len(numbers))
    # One odd value among short numbers is more likely a slip of the finger, such as I2 for 12.
    are_serial = serials >= len(others) / 2 and (serials > 1 or min(map(len, numbers)) > 3)
    return (few_levels and not any(map(LIMIT.fullmatch, others))) or are_serial


def have_one_width(values: list[str]) -> bool:
    """Whether each has the same three or more digits before its point, as diagnosis codes do."""
    widths = {len(value.partition(".")[0]) for value in values}
    return len(widths) == 1 and widths.pop() >= 3


def are_decimal_codes(values: list[str], numbers: np.ndarray, name: str) -> bool:
    """Whether the zeros at the end matter, as in 250.1 and 250.10. Raises where that is unclear."""
    decimals = [value.partition(".")[2] for value in values]
    is_padded = any(len(digits) > 1 and digits.endswith("0") for digits in decimals)
    like_codes = have_one_width(values)
    if like_codes and is_padded and any(len(digits) == 1 for digits in decimals):
        return True
    first: dict[float, int] = {}
    for i, number in enumerate(numbers.tolist()):
        twin = first.setdefault(number, i)
        lengths = {len(decimals[i]), len(decimals[twin])}
        if len(lengths) > 1 and (like_codes or 0 not in lengths):
            remedy = option("numbers", [name])
            raise BadValue(i, say("values.twins", twin=repr(values[twin]), numbers=remedy))
    return False
