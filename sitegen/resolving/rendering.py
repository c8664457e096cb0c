"""The Markdown of the web pages. The gate judges a passage by the renderer that will show it."""

from markdown import Markdown

WEB_MARKDOWN = Markdown(extensions=["tables"])


def web_html(source: str) -> str:
    return WEB_MARKDOWN.reset().convert(source)
