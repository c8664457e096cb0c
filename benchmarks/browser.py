"""What a reader waits for on a slow phone: a page, a search and a widget."""

import functools
import gzip
import io
import shutil
import subprocess
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.projects import BUILD, ROOT
from benchmarks.timing import Row, milliseconds

# Lighthouse's mobile profile: 1.6 Mbit/s, 150 ms and a processor four times slower.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200e3, "uploadThroughput": 94e3}
SLOWDOWN = 4
WIDGETS = {"screening": "screening", "counting": "passenger", "gaussian": "boundary"}
WIDGETS |= {
    "evaluation": "threshold",
    "text": "words",
    "textbooks": "solver",
    "calibration": "copies",
}
QUERIES = ["陽性的中率", "過学習", "GaussianNB", "閾値を決める", "スムージング"]
_NUDGE = """async (control, turn) => {
  const start = performance.now();
  if (control.matches("[type=radio]")) control = control.form[control.name][turn % 3];
  else if (control.name === "table") control.value += " ";
  else if (control.matches("textarea")) control.value += "今日は無料です";
  else control.stepUp();
  control.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


class _Compressing(SimpleHTTPRequestHandler):
    """Sends files gzipped, as GitHub Pages does."""

    def log_message(self, *_: Any) -> None:
        pass

    def send_head(self) -> io.BytesIO:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return io.BytesIO(gzip.compress(path.read_bytes(), 6))


def _search(page: Page, query: str) -> None:
    page.fill(".search input", query)
    page.wait_for_function(
        "q => document.querySelector('.search ol').dataset.query == q", arg=query
    )


def _first_view(page: Page, address: str) -> float:
    """Until the load event. The server lets nothing be cached."""
    page.goto("about:blank")
    return milliseconds(lambda: page.goto(address))


def _waits(page: Page, top: str) -> Iterator[tuple[str, float, float]]:
    """Each wait, with the usual limit: 0.1 s feels instant, and 1 s keeps a train of thought."""
    view = median(_first_view(page, f"{top}gaussian/") for _ in range(5))
    yield "First view of a chapter", view, 2500
    opening = milliseconds(lambda: page.click(".search-open"))  # The index starts to load here.
    first, *rest = (milliseconds(functools.partial(_search, page, query)) for query in QUERIES)
    yield "First search, loading the index", opening + first, view
    yield "A later search", median(rest), 1000
    for slug, name in WIDGETS.items():
        page.goto(f"{top}{slug}/")
        control = page.locator(".widget.live :is([type=range], [type=radio], textarea)").first
        control.scroll_into_view_if_needed()
        yield f"The {name} widget", median(control.evaluate(_NUDGE, n) for n in range(9)), 100


def rows() -> Iterator[Row]:
    subprocess.run(BUILD, cwd=ROOT, check=True)
    handler = functools.partial(_Compressing, directory=str(ROOT / "site"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 740})
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for work, took, limit in _waits(page, f"http://127.0.0.1:{server.server_port}/ja/"):
            yield Row(f"{work}, on a slow phone", "the limit", took, limit, "ms", 1)
        server.shutdown()
