import pytest

from tests import sitekit
from tests.engines import drivers
from tests.engines.reader import Reader, Watching


@pytest.fixture(scope="session")
def watched_address(site):
    with sitekit.serve(site, Watching) as served:
        yield served


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(500, 900)  # Firefox goes no narrower
        yield started


@pytest.fixture
def reader(driver, watched_address):
    """The test fails on any script error, console warning, or file that a tag failed to load."""
    reader = Reader(driver, watched_address)
    yield reader
    problems = reader.take_problems()
    driver.get("about:blank")
    assert problems == []
