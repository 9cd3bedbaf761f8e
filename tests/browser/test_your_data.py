import io
import subprocess
import sys

import openpyxl
import pytest
from playwright.sync_api import expect

from clfmetrics.files import read_predictions
from docsite.page import LANGUAGES
from docsite.pyodide.samples import samples
from tests import sitekit
from tests.browser.pythonkit import PATIENCE, clipboard, lasting_page, settled

pytestmark = pytest.mark.slow

SCORED = "y_true,score,fold\n1,0.9,a\n1,0.4,a\n0,0.3,a\n0,0.1,b\n1,0.8,b\n"
MARKUP = "<img src=x onerror=window.hit=1></script><b>x</b>"


@pytest.fixture(scope="module")
def page(browser, address):
    with lasting_page(browser, address, "your-data", "pl") as opened:
        yield opened


def choose(page, content, name="dane.csv"):
    buffer = content.encode() if isinstance(content, str) else content
    page.set_input_files("[type=file]", {"name": name, "mimeType": "", "buffer": buffer})
    return settled(page)


def metric(page, name):
    assert settled(page) == "Raport jest gotowy."
    return page.locator(f"#report tr:has(th[scope=row]:text-is('{name}')) td").first.inner_text()


def download(page, button, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_samples_read_without_a_question_as_what_they_claim(lang):
    read = [read_predictions(sample.content) for sample in samples(lang)]
    assert [(len(r.classes), len(r.score)) for r in read] == [(2, 1), (2, 2), (10, 10)]


def test_without_javascript_the_page_gives_the_command(visit):
    page = visit("your-data", java_script_enabled=False)
    expect(page.locator("#your-data code")).to_be_visible()
    expect(page.locator("#choose")).to_be_hidden()


def test_a_sample_gives_an_accessible_report_with_charts_and_lessons(page, address):
    page.get_by_role("button", name="Rzadka klasa").click()
    assert settled(page) == "Raport jest gotowy."
    expect(page.locator("#report .js-plotly-plot")).to_have_count(3, timeout=PATIENCE)
    expect(page.locator(f"#report a[href='{address}accuracy/']")).to_be_visible()
    assert sitekit.axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_choices_show_and_change_the_report_and_the_copied_python(page, tmp_path):
    page.get_by_role("button", name="Wklej tabelę").click()
    page.keyboard.insert_text(SCORED)
    page.get_by_role("button", name="Oceń tę tabelę").click()
    assert metric(page, "czułość") == "0,667"
    expect(page.locator("[name=true]")).to_have_value("y_true")
    expect(page.locator("#score-chosen")).to_have_text("score")
    page.locator("[name=threshold]").fill("0,35")
    page.keyboard.press("Enter")
    assert metric(page, "czułość") == "1,000"
    page.locator("[name=by]").select_option("fold")
    settled(page)
    expect(page.locator("#report h3", has_text="fold")).to_have_count(2)

    page.get_by_role("button", name="Kopiuj kod Pythona").click()
    data = download(page, "Zapisz dane", tmp_path)
    command = [sys.executable, "-X", "utf8", "-c", clipboard(page)]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert printed == f"{read_predictions(data, threshold=0.35, by='fold').report(lang='pl')}\n"

    page.get_by_role("button", name="Cofnij moje zmiany").click()
    assert metric(page, "czułość") == "0,667"


def test_predictions_can_be_ticked_and_unticked(page):
    choose(page, "y_true,pred_a,pred_b\n1,1,0\n1,1,1\n0,0,0\n0,0,0\n")
    page.locator("#pred-chosen").click()
    page.get_by_role("group", name="Predykcje").get_by_label("pred_a").uncheck()
    assert metric(page, "dokładność") == "0,750"
    expect(page.locator("#pred-chosen")).to_have_text("pred_b")


def test_a_dropped_file_that_is_ambiguous_gets_questions(page):
    text = "biopsja;skan\nchory;chory\nchory;zdrowy\nzdrowy;zdrowy\nzdrowy;zdrowy\n"
    dropped = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d }",
        text,
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    for answer in ("biopsja", "chory"):
        assert settled(page) == "Potrzebna jest twoja decyzja."
        expect(page.locator("#result")).to_be_hidden()
        expect(page.locator("#question")).to_be_focused()
        page.locator("#question").get_by_role("button", name=answer).click()
    assert metric(page, "czułość") == "0,500"


def test_a_refused_file_says_why_and_lets_other_columns_be_chosen(page):
    assert "regresji" in choose(page, "y_true,y_pred,ill\n1.5,1,1\n2.25,0,1\n0.1,0,0\n")
    expect(page.locator("#result")).to_be_hidden()
    page.locator("[name=true]").select_option("ill")
    assert metric(page, "dokładność") == "0,667"


def test_after_an_unreadable_file_another_can_be_chosen_without_scrolling(page):
    assert "PDF" in choose(page, b"%PDF-1.4\0", "dane.pdf")
    expect(page.locator("#choose")).to_be_in_viewport()


def test_a_workbook_is_read(page):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [("y_true", "y_pred"), (1, 1), (1, 0), (0, 0), (0, 0), (0, 0)]:
        book.active.append(row)
    book.save(content)
    choose(page, content.getvalue(), "dane.xlsx")
    assert metric(page, "dokładność") == "0,800"


def test_no_request_carries_the_file(page, site, address, tmp_path):
    choose(page, "y_true,y_pred\nsecret,secret\nb,c\nc,c\n", "secret.csv")
    download(page, "Pobierz raport", tmp_path)
    requests = [r for r in page.requests_made if not r.url.startswith("blob:")]
    assert any(request.url.endswith("pyodide.mjs") for request in requests)  # the worker's own
    for request in requests:
        path, _, query = request.url.removeprefix(address).partition("?")
        assert (request.method, request.post_data, query) == ("GET", None, "")
        assert (site / path).exists()
        assert "secret" not in str(request.headers)


def test_markup_stays_text_in_the_page_and_in_the_download_offline(page, browser, tmp_path):
    def check(shown):
        ticks = shown.locator(".report .xtick")
        expect(ticks.filter(has_text="<img")).to_have_count(1)
        expect(shown.locator(".report tbody th").first).to_have_text(MARKUP)
        expect(shown.locator("main img, .report b")).to_have_count(0)
        assert shown.evaluate("window.hit") is None

    choose(page, f"y_true,y_pred,{MARKUP}\n{MARKUP},{MARKUP},1\nb,c,2\nc,c,3\n", "<b>x.csv")
    check(page)
    expect(page.locator("#file-name")).to_have_text("<b>x.csv")
    expect(page.locator("[name=true] option").last).to_have_text(MARKUP)
    with browser.new_context(offline=True) as context:
        saved = context.new_page()
        saved.goto(download(page, "Pobierz raport", tmp_path).as_uri())
        check(saved)
