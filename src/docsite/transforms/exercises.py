"""Turns `!!! exercise` blocks into forms that answer at once."""

import re
from dataclasses import dataclass
from html import escape

from bs4 import BeautifulSoup, Tag

from docsite.markup import BuildError, element, parse, split_block
from docsite.page import Page

_ITEM = re.compile(r"\s*(?:<p>)?\[([ x])\] (.+?) :: (.+?)(?:</p>)?\s*", re.DOTALL)
_TEXT = {
    "pl": {
        "answer": "Twoja odpowiedź",
        "check": "Sprawdź",
        "right": "Dobrze!",
        "wrong": "Niezupełnie.",
        "other": "Policz jeszcze raz albo zajrzyj do odpowiedzi poniżej.",
        "unreadable": "Wpisz liczbę, na przykład 0,25, 25% albo 1/4.",
    },
    "en": {
        "answer": "Your answer",
        "check": "Check",
        "right": "Right!",
        "wrong": "Not quite.",
        "other": "Work it out once more, or open the answer below.",
        "unreadable": "Type a number, such as 0.25, 25% or 1/4.",
    },
}


@dataclass(frozen=True)
class _Answer:
    is_right: bool
    html: str
    why: str


def _answers(listing: Tag, page: Page) -> list[_Answer]:
    items = [_ITEM.fullmatch(item.decode_contents()) for item in listing.select(":scope > li")]
    answers = [_Answer(item[1] == "x", item[2], item[3]) for item in items if item]
    if len(answers) != len(items) or sum(answer.is_right for answer in answers) != 1:
        raise BuildError(page, "write each answer as `- [ ] answer :: why`, and mark one with [x]")
    return answers


def _feedback(key: str, is_right: bool, why: str, text: dict[str, str]) -> str:
    verdict = "right" if is_right else "wrong"
    return (
        f'<template data-answer="{escape(key)}">'
        f'<p class="{verdict}"><strong>{text[verdict]}</strong> {why}</p></template>'
    )


def _choice(answers: list[_Answer], text: dict[str, str]) -> str:
    options = "".join(
        f'<label><input type="radio" name="answer" value="{index}"><span>{answer.html}</span>'
        f"</label>{_feedback(str(index), answer.is_right, answer.why, text)}"
        for index, answer in enumerate(answers)
    )
    return f'<div role="radiogroup" aria-label="{text["answer"]}">{options}</div>'


def _number(answers: list[_Answer], text: dict[str, str]) -> str:
    known = "".join(_feedback(parse(a.html).get_text(), a.is_right, a.why, text) for a in answers)
    return (
        f'<div class="entry"><label>{text["answer"]} '
        '<input name="answer" inputmode="decimal" autocomplete="off" size="8"></label>'
        f'<button class="button primary">{text["check"]}</button></div>'
        f"{known}{_feedback('other', False, text['other'], text)}"
        f'<template data-answer="unreadable"><p class="wrong">{text["unreadable"]}</p></template>'
    )


def render(soup: BeautifulSoup, page: Page) -> None:
    for block in soup.select(".admonition.exercise"):
        lists = block.select(":scope > ul")
        if not lists or not {"choice", "number"} & set(block["class"]):
            raise BuildError(page, "an exercise is a `choice` or a `number`, and lists its answers")
        controls = _choice if "choice" in block["class"] else _number
        form = controls(_answers(lists[-1], page), _TEXT[page.lang])
        lists[-1].replace_with(element(f'<form>{form}<div role="status"></div></form>'))
        title, body = split_block(block)
        block.replace_with(
            element(f'<div class="exercise"><p class="exercise-title">{title}</p>{body}</div>')
        )
        page.need("assets/js/exercises.js")
