"""What a lesson costs a phone before plotly loads, in gzipped bytes."""

import pytest

from tests.sitekit import LESSONS

LOADED = """async () => {
  await document.fonts.ready;
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return entries.map((entry) => [entry.name, entry.encodedBodySize]);
}"""


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_light(visit, name):
    page = visit(name, "pl")  # the longer of the two languages
    sizes = {
        url: size
        for url, size in page.evaluate(LOADED)
        if "plotly.js" not in url and "/figures/" not in url
    }
    assert 30_000 < sum(size for url, size in sizes.items() if url.endswith(".js")) <= 60_000
    assert sum(sizes.values()) <= 200_000
