"""The book as MkDocs projects: our own, our last release, and the same pages for each peer."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from sitegen.book import Book, page_url
from sitegen.publishing.notebooks import Cell, as_notebook, notebook_cells
from sitegen.resolving.chapters import resolve
from sitegen.resolving.finished import Chapter
from sitegen.resolving.preparing import prepare
from sitegen.running.workers import ONE_THREAD

ROOT = Path(__file__).parents[1]
RELEASED = "82c3f7b"
EDITED = "ja"  # The locale whose sentences are changed.
BUILD = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
_SOURCES = ["docs", "records", "sitegen", "snippets"]
_SETTINGS = ["mkdocs.yml", "pyproject.toml", "README.md", "LICENSE", "LICENSE-DATA"]
_SETTINGS += ["runtime.toml", "runtime-lock.json"]
# How markdown-exec's gallery shows a matplotlib figure.
_PRINT_FIGURE = "import io; _svg = io.StringIO(); plt.savefig(_svg, format='svg'); plt.close('all')"
_PRINT_FIGURE += "; print(_svg.getvalue())"


@dataclass
class Project:
    name: str
    folder: Path
    python: Path
    suffix: str = ".md"
    variables: dict[str, str] = field(default_factory=dict)

    @property
    def is_ours(self) -> bool:
        return (self.folder / "sitegen").is_dir()

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        # For everyone alike: on small data, more threads make the linear algebra slower.
        variables = ONE_THREAD | {"PYTHONPATH": str(ROOT)}
        variables["PATH"] = f"{self.python.parent}{os.pathsep}{os.environ['PATH']}"
        with (self.folder / "log.txt").open("wb") as log:
            return subprocess.Popen(
                [self.python, "-m", "mkdocs", *arguments],
                cwd=self.folder,
                env=os.environ | variables | self.variables,
                stdout=log,
                stderr=log,
            )

    def build(self, *options: str, cold: bool = False) -> None:
        if cold:
            shutil.rmtree(self.folder / ".cache", ignore_errors=True)
        failed = self.start("build", *options).wait()
        log = (self.folder / "log.txt").read_text(encoding="utf-8", errors="replace")
        # markdown-exec only warns. It cannot pickle a function, which one small block does.
        if failed or log.count("exited with errors") > log.count("PicklingError"):
            raise RuntimeError(f"{self.name} failed:\n{log[-3000:]}")

    def page(self, locale: str, slug: str) -> Path:
        return self.folder / "docs" / locale / f"{slug}{self.suffix}"

    def address(self, locale: str, slug: str) -> str:
        """Of a page, from the top of the project's site."""
        return page_url(locale, slug) if self.is_ours else f"{locale}/{slug}/"

    def built(self, locale: str, slug: str) -> bytes:
        return (self.folder / "site" / self.address(locale, slug) / "index.html").read_bytes()


def ours(folder: Path, variables: dict[str, str] | None = None) -> Project:
    for name in _SOURCES:
        shutil.copytree(ROOT / name, folder / name)
    for name in _SETTINGS:
        shutil.copy(ROOT / name, folder / name)
    return Project("ours", folder, Path(sys.executable), variables=variables or {})


def clone(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return folder


def released(folder: Path, variables: dict[str, str] | None = None) -> Project:
    """The last release, with the libraries that it pins."""
    subprocess.run([sys.executable, "set_up.py", "site"], cwd=clone(RELEASED, folder), check=True)
    variables = {"PYTHONPATH": str(folder)} | (variables or {})
    return Project(RELEASED, folder, _python_in(folder / ".venv"), variables=variables)


def _python_in(environment: Path) -> Path:
    return environment / ("Scripts" if os.name == "nt" else "bin") / "python"


def peers_python() -> Path:
    folder = ROOT / ".cache" / "peers"
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--allow-existing", "-p", sys.executable, folder], check=True)
    needs = ROOT / "benchmarks" / "peer-requirements.txt"
    subprocess.run([*uv, "pip", "install", "--compile", "-p", folder, "-r", needs], check=True)
    return _python_in(folder)


def chapters(locales: Sequence[str] = ()) -> list[Chapter]:
    book = Book(ROOT)
    return resolve(prepare(book, locales or book.locales, book.slugs), "")


def _cells(chapter: Chapter) -> list[Cell]:
    cells = notebook_cells(chapter, "http://127.0.0.1:8000/")
    return [cell for cell in cells if not cell.source.startswith("%pip")]


def _executable_markdown(chapter: Chapter) -> str:
    def written(cell: Cell) -> str:
        if not cell.is_code:
            return cell.source
        shown = 'html="on"' if "plt.show()" in cell.source else 'result="text"'
        options = f'exec="on" source="above" session="{chapter.locale}-{chapter.slug}" {shown}'
        return f"```python {options}\n{cell.source.replace('plt.show()', _PRINT_FIGURE)}\n```"

    return "\n\n".join(map(written, _cells(chapter)))


def _peer(
    project: Project, book: Sequence[Chapter], write: Callable[[Chapter], str], plugins: list[Any]
) -> Project:
    nav: dict[str, list[str]] = {}
    for chapter in book:
        path = project.page(chapter.locale, chapter.slug)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(write(chapter), encoding="utf-8")
        nav.setdefault(chapter.locale, []).append(f"{chapter.locale}/{path.name}")
    settings = {
        "site_name": project.name,
        "nav": [{locale: pages} for locale, pages in nav.items()],
        "theme": {"name": "material", "font": False, "features": ["navigation.prune"]},
        "plugins": plugins,
        "validation": {"links": {"unrecognized_links": "ignore", "anchors": "ignore"}},
        "markdown_extensions": [
            *("admonition", "attr_list", "pymdownx.details", "pymdownx.superfences"),
        ],
    }
    (project.folder / "mkdocs.yml").write_text(yaml.dump(settings), encoding="utf-8")
    return project


def jupyter(folder: Path, python: Path, book: Sequence[Chapter]) -> Project:
    options = {"execute": True, "allow_errors": False, "cache": True, "include": ["*.ipynb"]}
    project = Project("mkdocs-jupyter", folder, python, ".ipynb")
    return _peer(project, book, lambda c: as_notebook(_cells(c)), [{"mkdocs-jupyter": options}])


def markdown_exec(folder: Path, python: Path, book: Sequence[Chapter]) -> Project:
    project = Project("markdown-exec", folder, python, ".md", {"MPLBACKEND": "agg"})
    return _peer(project, book, _executable_markdown, ["markdown-exec"])


def edit(project: Project, versions: Sequence[Chapter], kind: str, number: int) -> str:
    """Change a chapter's first "sentence" in one locale, or its first "script" in all `versions`.

    Gives the text that will then show.
    """
    paths = [project.page(chapter.locale, chapter.slug) for chapter in versions]
    if kind == "sentence":
        paths, old, new = [project.page(EDITED, versions[0].slug)], "。", f"edit{number}。"
    else:
        old, new = "print(", f"print('edit' + str({number})); print("
        if project.is_ours:
            paths = [project.folder / "snippets" / _first_to_print(versions[0])]
    for path in paths:
        path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    return f"edit{number}"


def _first_to_print(chapter: Chapter) -> str:
    return next(example.script for example in chapter.examples if "print(" in example.code)


def editable(book: Sequence[Chapter], release: Project) -> list[list[Chapter]]:
    """In all its locales, each chapter whose first script to print is in the release too."""
    slugs = dict.fromkeys(
        chapter.slug
        for chapter in book
        if any("print(" in example.code for example in chapter.examples)
        if (release.folder / "snippets" / _first_to_print(chapter)).exists()
    )
    return [[chapter for chapter in book if chapter.slug == slug] for slug in slugs]
