"""Code, printed output and tables fit a phone, wherever they stand."""

import markdown
import pytest

from docsite import markup
from docsite.page import LANGUAGES, Page
from docsite.transforms import listings
from tests import layout

CODE = f"""\
def f(x):
    return "{"<" * 35}"

print(f({", ".join(["1234"] * 20)}))
#>               precision    recall  f1-score   support
#>
#> weighted avg       0.99      0.99      0.99      1000
#> UserWarning: {"a sentence may wrap, " * 6}and it does.
"""
PLACES = [
    "{}",
    '<details class="example" open><summary>Fold</summary>{}</details>',
    '<div class="exercise"><details class="success" open><summary>Fold</summary>{}</details></div>',
]


@pytest.fixture(scope="module")
def listing():
    soup = markup.parse(
        markdown.markdown(f"```python\n{CODE}```", extensions=["pymdownx.superfences"])
    )
    listings.fit(soup, Page("f1", "en"))
    return soup


def test_fitting_changes_no_character(listing):
    assert listing.code.get_text() == CODE


@pytest.mark.slow
def test_a_listing_fits_legibly_in_any_place(visit, listing):
    page = visit("glossary", device=layout.SMALL_PHONE)
    html = "<h1>Title</h1>" + "".join(place.format(listing) for place in PLACES)
    page.locator("article").evaluate("(article, html) => (article.innerHTML = html)", html)
    assert layout.measure(page).cut_off == []
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    def smallest(selector):
        sizes = "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
        return min(page.locator(selector).evaluate_all(sizes))

    assert smallest("article code") > 11.5
    assert smallest(".printed") > 10


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_notebooks_report_is_whole(visit, lang):
    page = visit("notebooks/ten-digits", lang, device=layout.SMALL_PHONE)
    assert "899" in page.locator(".cell-output table").first.inner_text()
    assert layout.measure(page).cut_off == []
