"""The one drag of the lesson on named entities."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import show, swipe


@pytest.mark.slow
def test_a_finger_drags_the_end_of_the_name_from_word_to_word(visit):
    figure = show(visit("multilabel"), "entity-edge")
    swipe(figure, (124, 115), (168, 115))
    expect(figure.locator("> [role=status]")).to_have_text("Token F1: 1.00. Entity F1: 1.00.")
    swipe(figure, (168, 115), (340, 115))
    expect(figure.locator(".slider b")).to_have_text("leaves")
