"""Turns `!!! exercise` blocks into forms that answer at once."""

import re
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from docsite import templates
from docsite.markup import BuildError, element
from docsite.page import Page

_ITEM = re.compile(r"\s*(?:<p>)?\[([ x])\] (.+?) :: (.+?)(?:</p>)?\s*", re.DOTALL)


@dataclass(frozen=True)
class _Answer:
    is_right: bool
    html: Markup
    why: Markup


def _answers(listing: Tag, page: Page) -> list[_Answer]:
    items = [_ITEM.fullmatch(item.decode_contents()) for item in listing.select(":scope > li")]
    answers = [_Answer(item[1] == "x", Markup(item[2]), Markup(item[3])) for item in items if item]
    if len(answers) != len(items) or sum(answer.is_right for answer in answers) != 1:
        raise BuildError(page, "write each answer as `- [ ] answer :: why`, and mark one with [x]")
    return answers


def render(soup: BeautifulSoup, page: Page) -> None:
    for number, block in enumerate(soup.select(".admonition.exercise"), start=1):
        lists = block.select(":scope > ul")
        if not lists or not {"choice", "number"} & set(block["class"]):
            raise BuildError(page, "an exercise is a `choice` or a `number`, and lists its answers")
        answers, is_choice = _answers(lists[-1], page), "choice" in block["class"]
        form = templates.render("exercise.html", page, answers=answers, is_choice=is_choice)
        lists[-1].replace_with(element(form))
        block["class"], block["id"] = "exercise", f"exercise-{number}"
        title = block.select(".admonition-title")[0]
        title["class"] = "exercise-title"
        title.append(element(templates.render("exercise-link.html", page, id=block["id"])))
        page.need("assets/js/exercises.js")
        page.need("assets/js/print-answers.js")
