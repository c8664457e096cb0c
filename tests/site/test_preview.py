"""`mkdocs serve` shows an edit, runs only what changed, and has a working search."""

import os
import subprocess
import sys

from benchmarks.previews import free_address, wait_for
from small_book import SmallBook


def test_a_preview_of_one_locale(tmp_path, phone):
    book, address = SmallBook.create(tmp_path), free_address()
    server = subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address],
        cwd=tmp_path,
        env=os.environ | {"BOOK_LOCALE": "ja", "BOOK_PAGES": "", "SITE_URL": f"http://{address}/"},
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    try:
        town = f"http://{address}/ja/town/"
        wait_for(town, "20.0%")
        book.edit("snippets/town/share.py", "sick = 20", "sick = 80")
        wait_for(town, "割合50.0%")
        book.edit("docs/ja/town.md", "2倍してください", "電卓で2倍してください")
        wait_for(town, "電卓")
        wait_for(f"http://{address}/ja/search.json", "電卓")
        phone.goto(town)
        phone.click(".search-open")
        phone.fill(".search input", "電卓")
        assert phone.locator(".search li a").first.get_attribute("href") == f"{town}#exercises"
    finally:
        server.terminate()
    ran = [line.split()[3] for line in server.communicate()[1].splitlines() if " Ran " in line]
    assert sorted(ran) == [f"snippets/town/{name}.py" for name in ("answer", "share", "share")]
