"""Groups each figure with the text around it, so that a wide screen can set them side by side."""

from itertools import pairwise

from bs4 import BeautifulSoup, Tag

from docsite.page import Page


def _start(blocks: list[Tag], at: int, earliest: int) -> int:
    """A figure's text starts at its heading or, after another figure, at the paragraph above it."""
    for names in (("h1", "h2", "h3"), ("p",)):
        for index in range(at - 1, earliest - 1, -1):
            if blocks[index].name in names:
                return index
    return at


def arrange(soup: BeautifulSoup, page: Page) -> None:
    blocks = [tag for tag in soup.children if isinstance(tag, Tag)]
    figures = [k for k, tag in enumerate(blocks) if tag.css.match("figure.sketch, figure.chart")]
    starts = [_start(blocks, at, before + 1) for before, at in pairwise([-1, *figures])]
    for start, at, limit in zip(starts, figures, [*starts[1:], len(blocks)], strict=False):
        end = next((k for k in range(at, limit) if blocks[k].name == "h2"), limit)
        spread, before, after = (soup.new_tag("div") for _ in range(3))
        spread["class"] = "spread"
        blocks[start].insert_before(spread)
        before.extend(blocks[start:at])
        after.extend(blocks[at + 1 : end])
        spread.extend([before, blocks[at], after])
