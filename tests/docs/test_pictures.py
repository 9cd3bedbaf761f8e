"""The published pictures of figures, and the cards that show them."""

import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from docsite import markup
from docsite.page import LANGUAGES, page_path
from tests.sitekit import LESSONS, SITE_URL

NEEDS_A_BROWSER = re.compile(r'var\(|color-mix|color\(|rgba?\(|currentcolor| (class|style)="', re.I)


def article(site, name, lang):
    return markup.parse((site / page_path(name, lang) / "index.html").read_text("utf-8")).article


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_every_figure_has_a_picture_that_stands_alone(site, name):
    for lang in LANGUAGES:
        for figure in article(site, name, lang).select("figure[id]"):
            path = site / f"figures/{lang}/{figure['id']}.svg"
            text, svg = path.read_text("utf-8"), ElementTree.parse(path).getroot()
            assert not NEEDS_A_BROWSER.search(text), path
            used = set(re.findall(r'(?:url\(|href=")#([\w-]+)', text))
            assert used <= {element.get("id") for element in svg.iter()}, path
            lines = " ".join(line.text for line in svg.findall("{*}text"))
            assert figure.select_one(".figure-menu")["data-title"] in lines
            assert f"{SITE_URL}{page_path(name, lang)}"[len("https://") : -1] in lines
            with Image.open(path.with_suffix(".png")) as image:
                assert image.size == tuple(3 * int(svg.get(side)) for side in ("width", "height"))


def test_a_charts_picture_has_the_pages_colours_and_not_the_packages(site):
    svg = (site / "figures/en/one-full-bar.svg").read_text("utf-8")
    assert "#5b3cd4" in svg
    assert "#7a5af0" not in svg


def test_a_lessons_card_shows_its_first_figure(site):
    def has_kittens(name):
        with Image.open(site / page_path(name, "en") / "card.png") as card:
            return (0, 0x9E, 0x73) in {
                c for _, c in card.crop((600, 0, 1200, 600)).getcolors(10**6)
            }

    assert has_kittens("precision-recall")
    assert not has_kittens("calculator")


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_exercises_have_the_same_anchors_in_both_languages(site, name):
    pl, en = (article(site, name, lang).select(".exercise") for lang in LANGUAGES)
    links = [exercise.select_one(".headerlink")["href"] for exercise in en]
    assert links == [f"#{exercise['id']}" for exercise in pl]
    assert len(set(links)) == len(links)
