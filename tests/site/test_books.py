"""The real book's PDF and EPUB in each locale, held against its web pages."""

import base64
import functools
import io
import re
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from book_files import epub_files, pdf_pages, squeezed
from built_site import BOOK
from sitegen.book import page_url

MARGIN = 20 / 25.4 * 72
pages_of = functools.cache(pdf_pages)


@pytest.fixture(params=BOOK.locales)
def locale(request):
    return request.param


@pytest.fixture
def pdf(site_with_books, locale):
    return site_with_books.folder / page_url(locale, "index") / "naive-bayes-by-example.pdf"


@pytest.fixture
def epub(pdf):
    return pdf.with_suffix(".epub")


def on_the_web(site, locale, selector):
    return [found for slug in BOOK.slugs for found in site.html(locale, slug).select(selector)]


def test_the_home_page_links_to_the_books_only_where_they_were_built(
    site, site_with_books, locale, pdf, epub
):
    links = site_with_books.html(locale, "index").select(".books a[download]")
    assert [(pdf.parent / link["href"]).resolve() for link in links] == [pdf, epub]
    assert all(100_000 < path.stat().st_size < 15_000_000 for path in (pdf, epub))
    assert not site.html(locale, "index").select(".books")


def test_each_chapter_has_a_bookmark_and_is_on_the_page_that_the_contents_give(
    site_with_books, locale, pdf
):
    pages, document = pages_of(pdf), pypdfium2.PdfDocument(pdf)
    marks = [mark for mark in document.get_toc() if mark.level == 0]
    _, *chapters, answers, index = marks
    titles = [squeezed(h1.text.rstrip("#")) for h1 in on_the_web(site_with_books, locale, "h1")]
    contents = "".join(pages[1 : chapters[0].get_dest().get_index()])
    for title, mark in zip(titles, chapters, strict=True):
        page = mark.get_dest().get_index()
        assert squeezed(mark.get_title()).endswith(title)
        assert title in pages[page]
        assert f"{title}{page + 1}" in contents
    words = BOOK.catalogs[locale].table("books")
    assert [answers.get_title(), index.get_title()] == [words["answers"], words["index"]]


def test_the_pdf_has_the_known_values_and_no_missing_glyph(pdf):
    text = "".join(pages_of(pdf))
    sick, alarms = 10_000 * 0.01 * 0.9, 10_000 * 0.99 * 0.05
    assert f"{sick / (sick + alarms):.1%}" in text
    assert f"{sick + alarms:.0f}" in text
    assert re.findall(r"[\x00\ufffd\ue000-\uf8ff]|\{\{\w+\.", text) == []
    # Typst refuses to write this standard if any character has no glyph.
    assert b"<pdfaid:part>2</pdfaid:part>" in pdf.read_bytes()


def test_every_line_of_code_in_view_is_in_the_pdf(site_with_books, locale, pdf):
    text = "".join(pages_of(pdf))
    blocks = on_the_web(site_with_books, locale, ".language-python")
    shown = [block for block in blocks if not block.find_parent(class_="plot")]
    lines = {squeezed(line) for block in shown for line in block.text.split("\n")}
    assert len(lines) > 500
    assert [line for line in lines if line not in text] == []


def test_each_japanese_term_has_the_reading_that_the_index_sorts_by():
    terms = [term for term in BOOK.glossary.terms if "ja" in term.names]
    readings = [term.sorted_as("ja") for term in terms]
    assert [reading for reading in readings if re.search("[一-鿿]", reading)] == []


def test_nothing_runs_into_the_margins(pdf):
    """Only a hyphen or a full-width stop may hang there."""
    outside = []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        text = page.get_textpage()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            if left < MARGIN - 6 or right > page.get_width() - MARGIN + 6 or bottom < 25:
                outside.append((number, text.get_text_bounded(left, bottom, right, top)))
    assert outside == []


@pytest.fixture(scope="session")
def epubcheck():
    if not (program := shutil.which("epubcheck")):
        pytest.skip("No epubcheck on PATH. Install it, as with `apt-get install epubcheck`.")
    is_jar = Path(program).resolve().suffix == ".jar"  # As Debian has it.
    return ["java", "-XX:TieredStopAtLevel=1", "-jar", program] if is_jar else [program]


def test_the_epub_passes_epubcheck(epubcheck, epub):
    done = subprocess.run([*epubcheck, "--failonwarnings", epub], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_epub_has_every_formula_figure_and_answer(site_with_books, locale, epub):
    files = epub_files(epub.read_bytes())
    pages = b"".join(content for name, content in files.items() if name.endswith(".xhtml"))
    book = BeautifulSoup(pages, "html.parser")
    for in_the_book, on_the_page in [
        ("math[xmlns='http://www.w3.org/1998/Math/MathML']", ".page math"),
        ("figure > img", "figure.figure"),
        ("figure.table", "figure.table"),
        ("aside.exercise", ".page .exercise"),
        ("div.answer", ".page .answer"),
        (".widget", "[data-widget]"),
    ]:
        wanted = len(on_the_web(site_with_books, locale, on_the_page))
        assert len(book.select(in_the_book)) == wanted > 0, in_the_book


def test_a_figure_of_the_epub_can_be_read_on_a_black_page(site_with_books, phone):
    files = epub_files((site_with_books.folder / "naive-bayes-by-example.epub").read_bytes())
    source = BeautifulSoup(files["screening.xhtml"], "html.parser").select_one("figure img")["src"]
    address = f"data:image/svg+xml;base64,{base64.b64encode(files[source]).decode()}"
    phone.set_content(f'<body style="background: #000; color: #fff"><img src="{address}">')
    shades = Image.open(io.BytesIO(phone.locator("img").screenshot())).convert("L").histogram()
    assert sum(shades[240:]) > sum(shades) / 3
    assert sum(shades[:120]) > sum(shades) / 100
