"""The Makefile and the script that makes the environment."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import set_up
from built_site import ROOT
from environments import NO_COMPILER, PLATFORMS, resolve


def test_no_recipe_needs_a_unix_shell(monkeypatch):
    for name in ("MAKEFLAGS", "PYTHON"):  # As `make test PYTHON=python3.12` sets them.
        monkeypatch.delenv(name, raising=False)
    targets = re.findall(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text(), re.MULTILINE)[0]
    command = ["make", "--dry-run", "--always-make", "--no-print-directory", "OS=Windows_NT"]
    listed = subprocess.check_output([*command, *targets.split()], cwd=ROOT, text=True)
    setting_up = [line for line in listed.splitlines() if "set_up" in line]
    recipes = [line for line in listed.splitlines() if line not in setting_up]
    assert setting_up == [f"python set_up.py{groups}" for groups in (" site", " site books", "")]
    assert len(recipes) >= len(targets.split())
    plain = re.compile(r'"\.venv/Scripts/python" -m [-\w ."]+')
    assert [recipe for recipe in recipes if not plain.fullmatch(recipe)] == []


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 11, 4), (3, 15, 0)])
def test_a_python_that_the_pins_do_not_fit_is_refused_with_the_remedy(version, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(sys, "version_info", version)
        patch.setattr(set_up, "venv", None)  # Nothing may be made.
        set_up.main(set_up.GROUPS)
    assert "3.11.5 to 3.14" in str(refusal.value)
    assert "PYTHON=" in str(refusal.value)


@pytest.mark.parametrize(
    ("settings", "variable", "index"),
    [
        ("", "", None),
        ("[global]\nextra-index-url = https://extra.example/", "", None),
        ("[global]\nindex-url = https://a.example/", "", "https://a.example/"),
        (
            "[install]\nindex-url = https://b.example/\n[global]\nindex-url = x",
            "",
            "https://b.example/",
        ),
        ("[global]\nindex-url = https://a.example/", "https://c.example/", "https://c.example/"),
    ],
)
def test_uv_is_given_the_mirror_that_pip_would_use(
    settings, variable, index, tmp_path, monkeypatch
):
    (tmp_path / "pip.conf").write_text(settings)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_INDEX_URL", variable)
    assert set_up.index_for_uv(sys.executable).get("UV_DEFAULT_INDEX") == index


@pytest.mark.parametrize("groups", [["site"], ["site", "books"]])
def test_every_library_that_the_build_imports_is_declared(groups):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needs = [need for group in groups for need in settings["dependency-groups"][group]]
    needs += settings["project"]["dependencies"]
    declared = {canonicalize_name(Requirement(need).name) for need in needs}
    imported = set()
    paths = (ROOT / "sitegen").rglob("*.py")
    for path in (path for path in paths if path.parent.name != "ebooks" or "books" in groups):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = getattr(node, "module", None) or node.names[0].name
                imported.add(name.partition(".")[0])
    providers = metadata.packages_distributions()
    assert "yaml" in imported
    assert {
        name
        for name in imported - sys.stdlib_module_names - {"sitegen", "snippets"}
        if not declared & set(map(canonicalize_name, providers[name]))
    } == set()


@pytest.mark.installs
@pytest.mark.parametrize("python", [set_up.OLDEST, set_up.NEWEST])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pins_install_without_a_compiler(python, platform):
    pins = ["--no-deps", "requirements.txt", *NO_COMPILER]
    resolve(*pins, python=".".join(map(str, python)), platform=platform, cwd=ROOT)
