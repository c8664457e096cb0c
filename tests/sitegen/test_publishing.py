"""Publishing to a repository on disk, and what a reader can then get from the site alone."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from bs4 import BeautifulSoup
from hatchling.builders.wheel import WheelBuilder
from packaging.utils import parse_wheel_filename

from book_files import pdf_pages
from built_site import ROOT, serving
from sitegen.cache import Cache
from sitegen.publishing.branch import own_domain, publish
from sitegen.publishing.mirror import mirror_files
from sitegen.publishing.wheel import build_wheel

RELEASED = "naive_bayes_by_example-0.1.0-py3-none-any.whl"
CORPUS, MESSAGES = "sms-spam/sms.tsv", b"ham\tSee you soon\nspam\tWin a prize\n"
MANIFEST = """
FILES.clear()
FILES["sms-spam/sms.tsv"] = Remote("{source}/sms.tsv", "{sha256}", "SMS Spam Collection")
FILES["no-licence/rows.tsv"] = Remote("{source}/rows.tsv", "{sha256}", "Titanic passengers")
"""


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, text=True).strip()


@pytest.fixture
def host(tmp_path):
    """The address of a folder served on loopback. The corpora's sources are not in it."""
    (tmp_path / "host/book").mkdir(parents=True)
    (tmp_path / "host/book/404.html").touch()
    with serving(tmp_path / "host") as origin:
        yield origin


@pytest.fixture
def project(book, host, tmp_path, monkeypatch):
    """The small book with the real loaders, two corpora on disk and an empty remote."""
    loaders = book.root / "snippets/datasets"
    own = book.read("snippets/datasets/__init__.py")
    shutil.copytree(ROOT / "snippets/datasets", loaders, dirs_exist_ok=True)
    book.write("snippets/datasets/__init__.py", book.read("snippets/datasets/__init__.py") + own)
    files = MANIFEST.format(source=f"{host}/gone", sha256=hashlib.sha256(MESSAGES).hexdigest())
    book.write("snippets/datasets/manifest.py", book.read("snippets/datasets/manifest.py") + files)
    for name in (CORPUS, "no-licence/rows.tsv"):
        (tmp_path / "data" / name).parent.mkdir(parents=True)
        (tmp_path / "data" / name).write_bytes(MESSAGES)
    monkeypatch.setenv("NAIVE_BAYES_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("NAIVE_BAYES_MIRROR", raising=False)
    git(tmp_path, "init", "--quiet", "--bare", "remote.git")
    git(book.root, "init", "--quiet")
    git(book.root, "config", "user.name", "Test")
    git(book.root, "config", "user.email", "test@example.invalid")
    git(book.root, "remote", "add", "origin", str(tmp_path / "remote.git"))
    git(book.root, "commit", "--quiet", "--allow-empty", "--message", "Start")
    return book


def wheel(book, site_url=""):
    return build_wheel(book.root, Cache(book.root), site_url)


def test_the_wheels_version_follows_its_content(book):
    first, content = wheel(book)
    shutil.rmtree(book.root / ".cache")
    assert wheel(book) == (first, content)
    book.edit("docs/en/town.md", "Double it.", "Twice that.")
    assert wheel(book)[0] == first
    book.edit("snippets/town/answer.py", "21", "22")
    second, content = wheel(book)
    book.edit("pyproject.toml", '"numpy>=', '"numpy<9,>=')
    names = [RELEASED, first, second, wheel(book)[0]]
    versions = [parse_wheel_filename(name)[1] for name in names]
    assert len(set(versions)) == 4
    assert min(versions) == versions[0]
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        about = archive.read(f"naive_bayes_by_example-{versions[2]}.dist-info/METADATA")
    assert f"\nVersion: {versions[2]}\n" in about.decode()


def test_the_mirror_holds_what_its_licence_allows_with_the_credit(project, tmp_path):
    files = mirror_files(project.root)
    notice = files.pop("corpora/CREDITS.txt").decode()
    assert files == {f"corpora/{CORPUS}": MESSAGES}
    assert "Tiago Almeida" in notice
    assert "https://creativecommons.org/licenses/by/4.0/" in notice
    (tmp_path / "data" / CORPUS).write_bytes(MESSAGES + b"ham\tA private message\n")
    assert list(mirror_files(project.root)) == ["corpora/CREDITS.txt"]


@pytest.mark.parametrize(
    ("site_url", "domain"),
    [
        ("https://book.example/", "book.example"),
        ("https://owner.example/book/", ""),
        ("https://owner.github.io/", ""),
        ("http://127.0.0.1:8000/", ""),
        ("", ""),
    ],
)
def test_a_cname_is_written_only_for_a_domain_of_the_sites_own(site_url, domain):
    assert own_domain(site_url) == domain


def pretend_to_build(project, site_url):
    project.write("site/sitemap.xml", f"<loc>{site_url}</loc>")


@pytest.mark.parametrize("site_url", ["", "https://book.example/"])
def test_a_site_built_for_another_address_is_not_published(project, tmp_path, site_url):
    pretend_to_build(project, "http://127.0.0.1:8000/")
    with pytest.raises(SystemExit, match="SITE_URL"):
        publish(project.root, site_url)
    assert git(tmp_path / "remote.git", "branch") == ""


def test_the_domain_is_written_at_first_and_then_left_to_the_settings(project, tmp_path):
    for site_url in ("https://book.example", "https://other.example"):
        pretend_to_build(project, f"{site_url}/")
        publish(project.root, site_url)
        assert git(tmp_path / "remote.git", "show", "gh-pages:CNAME") == "book.example"


def test_a_publish_that_cannot_read_the_last_one_pushes_nothing(project, tmp_path):
    pretend_to_build(project, "https://book.example/")
    git(project.root, "remote", "set-url", "--push", "origin", str(tmp_path / "remote.git"))
    git(project.root, "remote", "set-url", "origin", str(tmp_path / "absent.git"))
    with pytest.raises(subprocess.CalledProcessError):
        publish(project.root, "https://book.example/")
    assert git(tmp_path / "remote.git", "branch") == ""


def build_and_publish(project, site_url):
    """As the workflow does."""
    for module in (["mkdocs", "build", "--quiet", "--strict"], ["sitegen.publishing.branch"]):
        variables = os.environ | {"SITE_URL": site_url, "PYTHONPATH": str(ROOT)}
        variables["BOOK_FORMATS"] = "pdf epub"
        subprocess.run([sys.executable, "-m", *module], cwd=project.root, env=variables, check=True)
    [built] = project.root.glob("site/*.whl")
    return built.name


def download(address):
    with urlopen(address) as response:
        return response.read()


def test_a_reader_needs_only_the_site_after_two_publishes(project, host, tmp_path):
    # The branch as the first release left it, with a domain set in the repository's settings.
    pretend_to_build(project, f"{host}/book/")
    project.write("site/old.html", "")
    project.write("site/CNAME", "book.example")
    [released] = WheelBuilder(str(project.root)).build(
        directory=str(tmp_path), versions=["standard"]
    )
    shutil.copy(released, project.root / "site")
    publish(project.root, f"{host}/book/")

    first = build_and_publish(project, f"{host}/book/")
    project.edit("snippets/town/answer.py", "21", "22")
    project.edit("docs/ja/town.md", "2倍して", "倍にして")
    shutil.rmtree(tmp_path / "data")  # The second publish cannot get the corpora.
    second = build_and_publish(project, f"{host}/book/")

    served = tmp_path / "host/book"
    shutil.rmtree(served)
    git(tmp_path, "clone", "--quiet", "--branch", "gh-pages", "remote.git", served)
    assert git(served, "rev-list", "--count", "HEAD") == "1"
    assert (served / "CNAME").read_text() == "book.example"
    assert (served / Path(released).name).read_bytes() == Path(released).read_bytes()
    assert not (served / "old.html").exists()
    assert f"{host}/book/{second}" in (served / "ja/town/town.ipynb").read_text(encoding="utf-8")
    assert sorted(path.name for path in served.glob("corpora/**/*.*")) == ["CREDITS.txt", "sms.tsv"]

    # The home page leads to the PDF of the second publish.
    home = f"{host}/book/ja/"
    link = BeautifulSoup(download(home), "html.parser").select_one("a[href$='.pdf']")["href"]
    text = "".join(pdf_pages(download(urljoin(home, link))))
    assert "倍にしてください" in text
    assert "print(double)44" in text

    # A new environment, which borrows this one's pip and libraries so as to need no index.
    venv.create(reader := tmp_path / "reader")
    [packages] = reader.glob("**/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    def python(*arguments):
        program = reader / ("Scripts" if os.name == "nt" else "bin") / "python"
        return subprocess.check_output([program, "-I", *arguments], cwd=reader, text=True)

    def answer_after_installing(wheel):
        python("-m", "pip", "--isolated", "install", "--no-deps", "--no-index", wheel)
        return python("-m", "snippets.town.answer").strip()

    names = [Path(released).name, first, second, first]
    answers = [answer_after_installing(f"{host}/book/{name}") for name in names]
    assert answers == ["42", "42", "44", "42"]
    fetch = "from snippets.datasets import load_sms; print(*load_sms().label)"
    assert python("-c", fetch).split() == ["ham", "spam"]

    # A wheel that was passed around as a file knows its site too.
    shutil.rmtree(tmp_path / "data")
    assert answer_after_installing(served / second) == "44"
    assert python("-c", fetch).split() == ["ham", "spam"]
