"""The code that a reader copies from the real book runs, and gives the page's numbers."""

import os
import re
import subprocess
import sys

import pytest

from built_site import BOOK, CHAPTERS, ROOT
from listings import is_heavy, program
from sitegen.writing.blocks import script_folder

SETTINGS = {"MPLBACKEND": "agg", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "OMP_NUM_THREADS": "1"}


def in_view(page, selector):
    return [part.text for part in page.select(selector) if not part.find_parent("details")]


def numbers(text):
    return re.findall(r"\d+\.\d+", text)


@pytest.mark.parametrize("slug", CHAPTERS)
def test_every_edition_shows_the_same_program(site, slug):
    english, *others = (
        [program(block.text) for block in site.html(locale, slug).select(".language-python")]
        for locale in BOOK.locales
    )
    assert english
    assert all(other == english for other in others)


def editions_to_run():
    """As the program is the same, one edition will do, unless each has data of its own."""
    for number, slug in enumerate(CHAPTERS):
        scripts = (ROOT / "snippets" / script_folder(slug)).glob("*.py")
        has_own = any("\nLANGUAGE = " in script.read_text(encoding="utf-8") for script in scripts)
        turn = BOOK.locales[number % len(BOOK.locales)]
        yield from ((locale, slug) for locale in (BOOK.data_languages if has_own else [turn]))


@pytest.mark.parametrize(("locale", "slug"), list(editions_to_run()))
def test_the_code_in_view_runs_with_every_fold_closed(site, locale, slug, tmp_path, corpora):
    page = site.html(locale, slug)
    code = "\n\n".join(code for code in in_view(page, ".language-python") if not is_heavy(code))
    environment = os.environ | SETTINGS | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    printed = iter(numbers(done.stdout))
    shown = numbers("\n".join(in_view(page, ".output samp")))
    assert [number for number in shown if number not in printed] == []
