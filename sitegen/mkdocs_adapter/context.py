"""What the templates in theme/ know of a page. One build serves every locale."""

from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig

from sitegen.book import ENGLISH, NOT_FOUND, page_url, way_to_top
from sitegen.parsing.catalog import Catalog
from sitegen.publishing.site import Site
from sitegen.publishing.site_page import SitePage

Contents = list[tuple[str, list[tuple[str, str, str]]]]


def contents(site: Site, locale: str) -> Contents:
    """Each part's title, and each of its pages' slug, address from the home page, and title."""
    titles = {page.slug: page.title for page in site.pages if page.locale == locale}
    names = site.book.catalogs[locale].table("nav")
    return [
        (escape(names.get(part, part)), pages)
        for part, slugs in site.book.parts
        if (pages := [(s, page_url(ENGLISH, s), escape(titles[s])) for s in slugs if s in titles])
    ]


def set_theme_language(catalog: Catalog, config: MkDocsConfig) -> None:
    """The theme's own templates take these words from the settings."""
    config.site_name = escape(catalog.text("book_title"))
    config.copyright = escape(catalog.text("licence"))
    config.extra["homepage"] = page_url(catalog.locale, "index") or "."


def _theme_language(config: MkDocsConfig, name: str) -> str:
    partials = (Path(folder, "partials/languages", f"{name}.html") for folder in config.theme.dirs)
    return name if any(partial.exists() for partial in partials) else ENGLISH


def _colab(repo_url: str, notebook: str) -> str:
    repository = urlsplit(repo_url)
    if not notebook or repository.hostname != "github.com":
        return ""
    return f"https://colab.research.google.com/github{repository.path}/blob/gh-pages/{notebook}"


def page_context(site: Site, page: SitePage, config: MkDocsConfig) -> dict[str, Any]:
    book, locale, slug = site.book, page.locale, page.slug
    catalog, is_lost = book.catalogs[locale], slug == NOT_FOUND
    target = "index" if is_lost else slug
    return {
        "locale": locale,
        "theme_language": _theme_language(config, catalog.about("theme")),
        "text": catalog.table("interface"),
        "controls": catalog.table("controls"),
        "books": catalog.table("books"),
        "downloads": site.downloads.get(locale, []) if slug == "index" else [],
        "slug": slug,
        "top": way_to_top(locale, target),
        "home": way_to_top(ENGLISH, target),  # The way to this locale's first page.
        "site_path": urlsplit(config.site_url or "").path,
        "is_lost": is_lost,
        "edit_url": "" if is_lost else book.edit_url(locale, slug),
        "notebook": page.notebook,
        "keeps_code": slug in book.keeping_code,
        "colab": _colab(book.repo_url, page.notebook),
        "languages": [
            (code, book.languages[code], page_url(code, target)) for code in site.locales
        ],
    }
