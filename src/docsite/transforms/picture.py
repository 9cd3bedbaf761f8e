"""The home page's picture: a model that is nearly always right and finds no kitten."""

import numpy as np
from bs4 import BeautifulSoup

import clfmetrics
from docsite.page import Page
from docsite.widgets import replace_block

_COLUMNS, _ROWS, _KITTENS = 40, 25, 10


def render(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select(".admonition.picture"):
        # One kitten to a stretch of the grid, off its edges, so that none hides another.
        rng = np.random.default_rng(7)
        columns = np.linspace(2, _COLUMNS - 3, _KITTENS).astype(int)
        rows = rng.permutation(np.linspace(2, _ROWS - 3, _KITTENS).astype(int))
        is_kitten = np.zeros((_ROWS, _COLUMNS), dtype=bool)
        is_kitten[rows, columns] = True
        matrix = clfmetrics.confusion_matrix(is_kitten.ravel(), np.zeros(is_kitten.size, bool))
        replace_block(
            block,
            "picture.html",
            page,
            kittens=np.argwhere(is_kitten),
            accuracy=matrix.accuracy(),
            found=matrix.counts[1, 1],
        )
