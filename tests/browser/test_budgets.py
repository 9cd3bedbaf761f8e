import pytest

from tests import sitekit


@pytest.mark.parametrize(
    "name", sitekit.sweep(sitekit.LESSONS + sitekit.NOTEBOOKS, "precision-recall")
)
def test_a_lesson_is_light(visit, name):
    script, total = sitekit.bytes_before_plotly(visit(name, "pl"))  # the longer language
    assert 0 < script <= 60_000
    assert total <= 200_000
