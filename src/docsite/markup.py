"""Small helpers for the steps that edit a page's HTML."""

from bs4 import BeautifulSoup, Tag

from docsite.page import Page


class BuildError(Exception):
    """A page cannot be built as it is written."""

    def __init__(self, page: Page, message: str) -> None:
        super().__init__(f"docs/{page.lang}/{page.name}.md: {message}")


def parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def element(html: str) -> Tag:
    """The outermost element of a piece of trusted HTML."""
    tag = parse(html).find(True)
    assert isinstance(tag, Tag)
    return tag


def split_block(block: Tag) -> tuple[str, str]:
    """The title and the body of a `!!! kind "title"` block, as HTML."""
    title = block.find(class_="admonition-title", recursive=False)
    heading = title.extract().decode_contents() if title else ""
    return heading, block.decode_contents().strip()
