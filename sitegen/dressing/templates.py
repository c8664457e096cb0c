"""The theme, without two costs that MkDocs would pay again at each edit."""

from pathlib import Path

import jinja2
from mkdocs.theme import Theme

from sitegen.cache import Cache


class _Loader(jinja2.FileSystemLoader):
    """Lists the theme's files for MkDocs to copy, without walking through its 14,000 icons."""

    def list_templates(self) -> list[str]:
        return sorted(
            path.relative_to(folder).as_posix()
            for folder in self.searchpath
            for path in Path(folder).glob("assets/*/*.min.*")
            if path.suffix != ".map"
        )


class _Compiled(jinja2.BytecodeCache):
    """Compiling the templates takes longer than filling them for a whole locale."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.bytecode_from_string(self.cache.get(f"templates/{bucket.key}", None) or b"")

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self.cache.put(f"templates/{bucket.key}", None, bucket.bytecode_to_string())


class QuickTheme(Theme):
    def __init__(self, theme: Theme, cache: Cache) -> None:
        super().__init__(custom_dir=theme.custom_dir, **dict(theme, locale=str(theme.locale)))
        self.static_templates = set()  # The build writes its own sitemap and 404 pages.
        self.cache = cache

    def get_env(self) -> jinja2.Environment:
        templates = super().get_env()
        templates.loader, templates.bytecode_cache = _Loader(self.dirs), _Compiled(self.cache)
        return templates
