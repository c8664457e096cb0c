"""Inside a worker: keeps what one section prints and shows."""

import ast
import io
from typing import Any

import matplotlib.pyplot as plt

from sitegen.running.frames import as_frame
from sitegen.running.pickling import pickled
from sitegen.running.results import Printed
from sitegen.running.wording import fields_of, print_calls, template_of

MAX_PRINTED = 20_000


class _Phrase(str):
    """A string that remembers which of its parts the script's author wrote."""

    template: str
    values: tuple[str, ...]

    def __new__(cls, template: str, *values: str) -> "_Phrase":
        phrase = super().__new__(cls, template.format(*values))
        phrase.template, phrase.values = template, values
        return phrase


def mark_phrases(tree: ast.AST) -> None:
    """Have each string that is written inside a print() keep its words apart from its values."""
    for call in print_calls(tree):
        for number, item in enumerate(call.args):
            if template := template_of(item):
                values = [ast.JoinedStr([field]) for field in fields_of(item)]
                phrase = ast.Name("__phrase__", ast.Load())
                made = ast.Call(phrase, [ast.Constant(template), *values], [])
                call.args[number] = ast.fix_missing_locations(ast.copy_location(made, item))


class Screen(io.TextIOBase):
    def __init__(self) -> None:
        self.printed: list[Printed] = []
        self.figure: bytes | None = None
        self._length = 0

    def names(self) -> dict[str, object]:
        """What a script's globals must hold for it to print here."""
        return {"print": self.print, "__phrase__": _Phrase}

    def _keep(self, item: Printed) -> None:
        self._length += len(item.text)
        if self._length > MAX_PRINTED:
            raise RuntimeError(f"a section may print at most {MAX_PRINTED:,} characters")
        last = self.printed[-1] if self.printed else None
        if last and not (last.frame or last.template or item.frame or item.template):
            item = Printed(self.printed.pop().text + item.text)
        self.printed.append(item)

    def write(self, text: str) -> int:
        self._keep(Printed(text))
        return len(text)

    def print(self, *items: object, **options: Any) -> None:
        if len(items) == 1 and not options and (frame := as_frame(items[0])):
            self._keep(Printed(f"{items[0]}\n", frame))
        elif options.get("file") not in (None, self):
            print(*items, **options)
        else:
            sep, end = options.get("sep"), options.get("end")
            for number, item in enumerate(items):
                if number:
                    self.write(" " if sep is None else sep)
                if isinstance(item, _Phrase):
                    self._keep(Printed(str(item), None, item.template, item.values))
                else:
                    self.write(str(item))
            self.write("\n" if end is None else end)

    def show(self) -> None:
        for number in plt.get_fignums():
            if self.figure:
                raise RuntimeError("a section may show only one figure")
            self.figure = pickled(plt.figure(number))
        plt.close("all")
