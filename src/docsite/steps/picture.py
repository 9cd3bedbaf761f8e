"""The home page's picture: a model that is nearly always right and finds no kitten."""

import numpy as np
from bs4 import BeautifulSoup

import clfmetrics
from docsite.markup import element, split_block
from docsite.page import Page

_COLUMNS, _ROWS, _KITTENS, _STEP = 40, 25, 10, 10
_TEXT = {
    "pl": ("dokładność", "znalezione kocięta", "{} z {}"),
    "en": ("accuracy", "kittens found", "{} of {}"),
}
_KITTEN = (
    '<g id="kitten"><circle r="13" class="halo"/>'
    '<path class="fur" d="M-8-1-8.5-10-3-6.2Q0-7 3-6.2L8.5-10 8-1A8 7.5 0 1 1-8-1Z"/>'
    '<circle class="eye" cx="-3.2" r="1.3"/><circle class="eye" cx="3.2" r="1.3"/></g>'
)


def render(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select(".admonition.picture"):
        # One kitten to a stretch of the grid, off its edges, so that none hides another.
        rng = np.random.default_rng(7)
        columns = np.linspace(2, _COLUMNS - 3, _KITTENS).astype(int)
        rows = rng.permutation(np.linspace(2, _ROWS - 3, _KITTENS).astype(int))
        is_kitten = np.zeros((_ROWS, _COLUMNS), dtype=bool)
        is_kitten[rows, columns] = True
        truth, answers = is_kitten.ravel(), np.zeros(is_kitten.size, dtype=bool)
        accuracy = clfmetrics.accuracy(truth, answers)
        found = clfmetrics.confusion_matrix(truth, answers).counts[1, 1]

        caption, alternative = split_block(block)
        accuracy_name, found_name, out_of = _TEXT[page.lang]
        kittens = "".join(
            f'<use href="#kitten" x="{(x + 0.5) * _STEP}" y="{(y + 0.5) * _STEP}"/>'
            for y, x in np.argwhere(is_kitten)
        )
        picture = f"""<figure class="picture">
<svg viewBox="0 0 {_COLUMNS * _STEP} {_ROWS * _STEP}" role="img" aria-labelledby="picture-text">
<defs>{_KITTEN}<pattern id="crowd" width="{_STEP}" height="{_STEP}" patternUnits="userSpaceOnUse">
<circle cx="5" cy="5" r="3"/></pattern></defs>
<rect width="100%" height="100%" fill="url(#crowd)"/>{kittens}</svg>
<div id="picture-text" hidden>{alternative}</div>
<div class="verdicts"><p class="good"><b>{accuracy:.0%}</b> {accuracy_name}</p>
<p class="bad"><b>{out_of.format(found, _KITTENS)}</b> {found_name}</p></div>
<figcaption>{caption}</figcaption></figure>"""
        block.replace_with(element(picture))
