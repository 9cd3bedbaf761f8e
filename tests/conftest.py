import fcntl
import os
import sys
from pathlib import Path

import pytest

from tests import sitekit

# As under `make`, so that a bare `.venv/bin/pytest` finds what tests/programs.py installed.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.prefix, "bin")), os.environ["PATH"]])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a strict build, made once however many workers run."""
    if os.environ.get("BUILT_SITE"):
        return Path(os.environ["BUILT_SITE"])
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        failure = shared / "site.failure"
        if not failure.exists():
            done = sitekit.build(shared / "site", "--strict")
            failure.write_text(done.stderr if done.returncode else "")
    if failure.read_text():
        pytest.fail(f"The site does not build:\n{failure.read_text()}", pytrace=False)
    return shared / "site"


@pytest.fixture(scope="session")
def address(site):
    with sitekit.serve(site) as served:
        yield served
