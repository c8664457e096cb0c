"""The site's pages and files, as MkDocs holds them."""

import re
from html import escape
from typing import Any

from markdown.extensions.toc import nest_toc_tokens
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from sitegen.book import ENGLISH, NOT_FOUND, page_url
from sitegen.publishing.own_files import own_files
from sitegen.publishing.site import Site
from sitegen.publishing.site_page import SitePage, not_found

# Without its search and its source maps.
_OF_THE_THEME = re.compile(r"assets/\w+/[^/]+\.min\.(css|js)")


class FilledPage(Page):
    """A page whose Markdown has been turned into HTML already."""

    def __init__(self, filled: SitePage, config: MkDocsConfig) -> None:
        file = File.generated(config, f"{filled.locale}/{filled.slug}.md", content="")
        if filled.slug == NOT_FOUND:
            file.dest_uri = file.url = f"{page_url(filled.locale, 'index')}404.html"
            file.inclusion = InclusionLevel.NOT_IN_NAV
        else:
            file.dest_uri = f"{page_url(filled.locale, filled.slug)}index.html"
            file.url = page_url(filled.locale, filled.slug) or "./"
        super().__init__(escape(filled.title), file, config)
        self.filled = filled

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = ""
        self.meta = {"description": escape(self.filled.description)}

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self.filled.html
        headings = self.filled.headings
        tokens: Any = [{"level": n, "id": id, "name": escape(name)} for n, id, name in headings]
        nested: Any = nest_toc_tokens(tokens)
        self.toc = get_toc(nested)


def site_files(site: Site, found: Files, config: MkDocsConfig) -> Files:
    """Of the files that MkDocs `found`, only the assets that pages use are kept."""
    is_own = own_files(site.book.root)

    def is_used(file: File) -> bool:
        if file.src_dir == config.docs_dir:
            return file.src_uri.startswith("assets/") and is_own(f"docs/{file.src_uri}")
        return bool(_OF_THE_THEME.fullmatch(file.src_uri))

    kept = list(filter(is_used, found))
    kept += [File.generated(config, path, content=content) for path, content in site.files.items()]
    for path, source in site.runtime.items():
        if isinstance(source, bytes):
            kept.append(File.generated(config, path, content=source))
        else:
            kept.append(File.generated(config, path, abs_src_path=str(source)))
    lost = [not_found(site.book.catalogs[locale]) for locale in site.locales]
    kept += [FilledPage(filled, config).file for filled in [*site.pages, *lost]]
    if ENGLISH not in site.locales:  # A preview of one translation has nothing else at the top.
        onward = f'<meta http-equiv="refresh" content="0;url={site.locales[0]}/">'
        kept.append(File.generated(config, "index.html", content=onward))
    return Files(kept)
