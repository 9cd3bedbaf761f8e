import pytest
from playwright.sync_api import expect

from docsite.page import LANGUAGES
from tests import sitekit

ANSWER_EVERYTHING = """
() => [...document.querySelectorAll(".exercise template")].flatMap((listed) => {
  const [form, answer] = [listed.closest("form"), listed.dataset.answer];
  const radio = form.querySelector(`[type=radio][value="${answer}"]`);
  if (radio) radio.click();
  else {
    form.elements.answer.value = { other: "987654", unreadable: "?" }[answer] ?? answer;
    form.requestSubmit();
  }
  return form.querySelector("[role=status]").innerHTML === listed.innerHTML ? [] : [answer];
})"""
WITH_EXERCISES = [name for name in sitekit.LESSONS if not name.startswith("notebooks/")]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_every_listed_answer_gets_its_own_explanation(visit, name, lang):
    page = visit(name, lang)
    assert page.locator(".exercise").count() >= 2
    assert page.evaluate(ANSWER_EVERYTHING) == []


def test_an_english_page_takes_a_decimal_comma_by_keyboard(visit):
    form = visit("precision-recall").locator(".exercise form:has(.entry)").first
    right = form.evaluate(
        "(form) => [...form.querySelectorAll('template')]"
        ".find((listed) => listed.content.querySelector('.right')).dataset.answer"
    )
    assert "." in right
    form.locator("input").press_sequentially(right.replace(".", ",") + "\n")
    expect(form.get_by_role("status")).to_contain_text("Right!")


def test_which_typed_numbers_count(visit, site, address):
    (script,) = site.glob("assets/js/answers.*.js")
    same = [
        ("0,18", "0.182"),
        ("2/11", "0.182"),
        ("18.18 %", "0.182"),
        ("80", "80%"),
        (".8", "80%"),
    ]
    same += [("1,000", "1000"), ("1 000", "1000"), ("−0,03", "-0.03")]
    different = [("0.2", "0.182"), ("0.183", "0.182"), ("0.84", "0.8"), ("", "0"), ("1/0", "1")]
    verdicts = visit("index").evaluate(
        "async ([url, pairs]) => { const { matches } = await import(url);"
        " return pairs.map((pair) => matches(...pair, 'en')); }",
        [f"{address}assets/js/{script.name}", same + different],
    )
    assert verdicts == [True] * len(same) + [False] * len(different)
