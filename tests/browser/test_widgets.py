"""The lessons' widgets, moved by finger, mouse and keyboard, against the package."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

import clfmetrics
from clfmetrics import datasets
from tests import sitekit

HOSTS = {
    "matrix": "confusion-matrix",
    "means": "f1",
    "population": "accuracy",
    "prevalence": "roc-curve",
    "threshold": "threshold",
}


@pytest.fixture
def widget(visit):
    def open_widget(name, lang="en", **options):
        form = visit(HOSTS[name], lang, **options).locator(f".widget.{name} > form")
        form.evaluate("(form) => form.scrollIntoView({ block: 'center' })")
        return form

    return open_widget


def out(form, name):
    return form.locator(f"[data-out={name}]").first


def spot(area, x, y):
    box = area.bounding_box()
    return {"x": box["x"] + x * box["width"], "y": box["y"] + (1 - y) * box["height"]}


def swipe(area, start, end):
    touch = area.page.context.new_cdp_session(area.page)
    first, *rest = (spot(area, x, y) for x, y in np.linspace(start, end, 6))
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first]})
    for point in rest:
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def points(path):
    return np.array(re.findall(r"-?[\d.]+", path), float).reshape(-1, 2) / 100


def dot(form, plane):
    return points(form.locator(f"[data-plane={plane}] .point").get_attribute("transform"))[0]


def curve(form, plane):
    return points(form.locator(f"[data-plane={plane}] .curve").get_attribute("d"))


def test_population(widget):
    form = widget("population")
    expect(form.locator("[data-kittens] use")).to_have_count(10)
    expect(out(form, "accuracy")).to_have_text("99%")
    slider = form.get_by_role("slider")
    slider.press("End")
    places = form.locator("[data-kittens] use").evaluate_all(
        "(u) => u.map((e) => e.style.translate)"
    )
    assert len(set(places)) == 500
    expect(out(form, "found")).to_have_text("0 of 500")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"Accuracy: 99\.9%"))


def test_matrix(widget):
    form = widget("matrix")
    expect(form.locator(".cell small")).to_have_text(["TP", "FN", "FP", "TN"])
    expect(out(form, "column")).to_have_text("990 of 999")
    form.get_by_role("radio", name="B").tap()
    expect(form.locator(".cell small")).to_have_text(["TN", "FP", "FN", "TP"])
    form.get_by_label("Truth: B, prediction: B").fill("21")
    form.get_by_label("Truth: A, prediction: B").fill("0.5")
    expect(form.get_by_role("alert")).to_contain_text("cannot be a fraction")
    expect(form.get_by_role("status")).to_contain_text("Found: 21 of 30")
    form.get_by_role("link").click()
    expect(form.page.get_by_role("radio", name="Recall, class B: 0.700")).to_be_visible()


def test_means(widget):
    form = widget("means", "pl", device=sitekit.DESKTOP)
    expect(form.locator(".meter b")).to_have_text(["0,55", "0,18"])
    form.page.mouse.click(**spot(form.locator("[data-plane=harmonic] svg"), 0.8, 0.4))
    form.locator("[name=beta]").press("ArrowRight")
    matrix = clfmetrics.ConfusionMatrix.binary(tp=4, fn=1, fp=6, tn=0)
    expected = matrix.fbeta(beta=1.5)
    expect(out(form, "harmonic")).to_have_text(f"{expected:.2f}".replace(".", ","))
    recall, precision = curve(form, "harmonic").T
    assert 3.25 * precision * recall / (2.25 * precision + recall) == pytest.approx(expected, 1e-3)
    recall, precision = curve(form, "arithmetic").T
    assert precision + 2.25 * recall == pytest.approx(0.4 + 2.25 * 0.8, 1e-3)
    for name in ("precision", "recall"):
        form.locator(f"[name={name}]").press("Home")
    expect(form.locator(".meter b")).to_have_text(["0,00", "0,00"])


def assert_threshold(form, threshold):
    tumours = datasets.tumours()
    y_pred = clfmetrics.apply_threshold(tumours.y_score["size"], threshold)
    matrix = clfmetrics.confusion_matrix(tumours.y_true, y_pred)
    values = [matrix.precision(), matrix.recall(), matrix.specificity(), matrix.f1()]
    expect(form.locator(".count")).to_have_text([str(count) for count in matrix.counts.flat])
    expect(form.locator(".meter b")).to_have_text([f"{value:.2f}" for value in values])
    expect(form.locator("circle[data-outcome=fn]")).to_have_count(int(matrix.counts[1, 0]))
    assert dot(form, "pr") == pytest.approx([values[1], values[0]])
    assert dot(form, "roc") == pytest.approx([1 - values[2], values[1]])
    expect(form.page).to_have_url(re.compile(f"#t={threshold}$"))


def test_threshold_moves_everything_and_all_is_in_view_on_a_phone(widget):
    form = widget("threshold", suffix="#t=0.35")  # a published link
    assert_threshold(form, 0.35)
    for part in form.locator(".strip, .board, .meters, .plane").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    field = form.locator(".strip-field")
    swipe(field, (0.35, 0.5), (0.8, 0.5))
    assert_threshold(form, 0.8)
    mouse = form.page.mouse
    mouse.move(**spot(field, 0.8, 0.5))
    mouse.down()
    mouse.move(**spot(field, 0.2, 1.2))
    mouse.up()
    assert_threshold(form, 0.2)
    for key, threshold in [("ArrowLeft", 0.19), ("End", 1), ("Home", 0)]:
        form.get_by_role("slider").press(key)
        assert_threshold(form, threshold)
    form.page.touchscreen.tap(**spot(form.locator("[data-plane=pr] svg"), 0.5, 0.97))
    expect(out(form, "recall")).to_have_text(re.compile(r"0\.(49|5[01])"))

    state = form.page.evaluate("location.hash")
    form.page.locator("h2 .headerlink").first.dispatch_event("click")
    form.page.locator("#language-switch").focus()
    assert form.page.locator("#language-switch").evaluate("(link) => link.hash") == state


def test_scrolling_over_the_threshold_does_not_move_it(widget):
    form = widget("threshold", suffix="#t=2")
    expect(out(form, "damage")).to_contain_text("damaged")
    swipe(form.locator(".strip-field"), (0.1, 0.1), (0.1, 0.9))
    assert_threshold(form, 0.5)


def test_prevalence_leaves_roc_and_sinks_pr(widget):
    form = widget("prevalence")
    seen = []
    for key in ("End", "Home"):
        form.get_by_role("slider").press(key)
        x, y = curve(form, "pr").T
        area = np.sum(np.diff(x) * y[1:])
        # The area is drawn by the script; the number beside it is the package's.
        assert float(out(form, "ap").inner_text()) == pytest.approx(area, abs=0.006)
        assert int(out(form, "tp").inner_text()) == round(100 * dot(form, "pr")[1])
        seen.append((area, out(form, "auc").inner_text(), curve(form, "roc").tolist()))
    (balanced, *roc), (rare, *roc_again) = seen
    assert roc == roc_again
    assert balanced > 0.9 > 0.1 > rare


@pytest.mark.parametrize("name", HOSTS)
def test_the_place_is_reserved_and_paper_gets_no_controls(widget, name):
    form = widget(name, "pl")
    drawn = form.bounding_box()["height"]
    form.page.emulate_media(media="print")
    expect(form).to_be_visible()
    expect(form.locator(":is(button, [type=range]):visible")).to_have_count(0)
    form.page.emulate_media(media="screen")
    form.page.route(f"**/widgets/{name}.js", lambda r: r.fulfill(content_type="text/javascript"))
    form.page.reload()
    assert form.bounding_box()["height"] == pytest.approx(drawn, abs=1)


def test_without_javascript_the_text_stands_in(visit):
    figure = visit("threshold", java_script_enabled=False).locator(".widget.threshold")
    expect(figure.locator("> form")).to_be_hidden()
    expect(figure.locator(".widget-text")).to_be_visible()
