"""The kit's gestures, tried on the net of the lesson on precision and recall."""

import pytest
from playwright.sync_api import expect

from docsite.widgets import measure
from tests import sitekit
from tests.browser.gestures import drag, show, spot, swipe


@pytest.fixture
def net(visit):
    return lambda **options: show(visit("precision-recall", **options), "net")


def place(figure):
    return tuple(int(figure.locator(f"[name={axis}]").input_value()) for axis in "xy")


def test_a_finger_drags_the_net_in_any_direction_and_the_result_is_spoken(net):
    figure = net()
    scrolled = figure.page.evaluate("scrollY")
    swipe(figure, (166, 124), (166, 64))
    assert place(figure) == (156, 54)
    assert figure.page.evaluate("scrollY") == scrolled
    shown = measure("net", y=54)
    spoken = f"Precision: {shown['precision']:.2f}. Recall: {shown['recall']:.2f}."
    expect(figure.locator("> [role=status]")).to_contain_text(spoken)
    expect(figure.locator(".drawing")).to_contain_text(f"FN {shown['fn']}")


def test_beside_the_net_a_finger_scrolls_and_a_tap_moves_it(net):
    figure = net()
    scrolled = figure.page.evaluate("scrollY")
    figure.page.touchscreen.tap(**spot(figure, 40, 60))
    assert place(figure) == (40, 60)
    swipe(figure, (300, 200), (300, 20))
    figure.page.wait_for_function(f"scrollY > {scrolled}")
    assert place(figure) == (40, 60)


def test_the_mouse_cannot_drag_the_net_off_the_meadow(net):
    figure = net(device=sitekit.DESKTOP)
    drag(figure, (156, 114), (-90, 400))
    assert place(figure) == (8, 216)


def test_a_challenge_stays_met_and_the_keyboard_keeps_its_place(net):
    figure = net()
    size = figure.get_by_role("slider", name="Size of the net")
    for key in ("End", "Home"):
        size.press(key)
    expect(size).to_be_focused()
    expect(figure.locator(".goals .met")).to_have_text(["Done:recall 1", "Done:precision 1"])


def test_a_figure_stands_beside_its_text_on_a_desktop(net):
    figure = net(device=sitekit.DESKTOP)
    title = figure.page.locator("h1").bounding_box()
    assert figure.bounding_box()["x"] > title["x"] + title["width"]


def test_without_script_and_on_paper_the_still_shows_and_the_controls_do_not(visit):
    plain, paper = visit("precision-recall", java_script_enabled=False), visit("precision-recall")
    paper.emulate_media(media="print")
    for page in (plain, paper):
        expect(page.locator("#net .drawing")).to_contain_text("0.75")
        expect(page.locator("#net .drawing")).to_be_visible()
        expect(page.locator("#net :is(.prompt, .slider, .handle):visible")).to_have_count(0)


def test_the_figures_font_comes_with_the_styles_so_that_it_cannot_come_late(visit):
    page = visit("precision-recall")
    faces = "[...document.fonts].filter((f) => f.family === 'Figures').map((f) => f.status)"
    page.wait_for_function(f"{faces}.join() === 'loaded,loaded'")
    assert [r.url for r in page.requests_made if "fonts/figures-" in r.url] == []
