"""`make books`: the files that go beside each locale's home page."""

import logging
from collections.abc import Sequence

from sitegen.book import chosen, page_url
from sitegen.books.epub import epub
from sitegen.books.pdf import can_be_set, pdf
from sitegen.books.volume import bind
from sitegen.publishing.site import Site

log = logging.getLogger(__name__)
NAME = "naive-bayes-by-example"
_WRITERS = {"pdf": pdf, "epub": epub}


def add_books(site: Site, site_url: str, formats: Sequence[str]) -> None:
    formats = chosen(formats, list(_WRITERS), "format")
    for locale in site.locales:
        chapters = [chapter for chapter in site.chapters if chapter.locale == locale]
        volume = bind(site.book, chapters, site_url)
        for format in formats:
            path = f"{page_url(locale, 'index')}{NAME}.{format}"
            if format == "pdf" and not can_be_set(volume):  # It must not hold back the others.
                log.info("Left out %s, because the fonts lack its script", path)
                continue
            site.files[path] = _WRITERS[format](volume)
            site.downloads.setdefault(locale, []).append(path)
            log.info("Wrote %s", path)
