"""Links that readers have shared, listed in tests/release, still show what they showed."""

import re

import pytest
from playwright.sync_api import expect

from tests.release.record import HERE

LINKS = [line.split(" | ") for line in (HERE / "links.txt").read_text("utf-8").splitlines()]


def chosen(page, name):
    name = re.compile(re.escape(name).replace(r"\-", "[-−]") + "$")
    expect(page.get_by_role("radio", name=name, checked=True)).to_have_count(1)


def cells(page, counts):
    fields = page.get_by_role("textbox", name=re.compile(", (prediction|predykcja): "))
    for place, count in enumerate(counts.split()):
        expect(fields.nth(place)).to_have_value(count)


def slider(page, value):
    """The lesson may have other figures, and one of them must take the link's threshold."""
    sliders = page.get_by_role("slider")
    expect(sliders.first).to_be_attached()
    has_value = "([all, value]) => all.some((it) => Number(it.ariaValueNow ?? it.value) === value)"
    page.wait_for_function(has_value, arg=[sliders.element_handles(), float(value)], timeout=10_000)


@pytest.mark.slow
@pytest.mark.parametrize(("link", "shows"), LINKS, ids=[link for link, _ in LINKS])
def test_a_shared_link(visit, link, shows):
    lang, name, suffix = link.split()
    page = visit(name, lang, suffix=suffix)
    what, expected = shows.split(": ", 1)
    {"chosen": chosen, "cells": cells, "slider": slider}[what](page, expected)
    expect(page.locator("article h2").last).to_be_visible(visible="?embed" not in suffix)
