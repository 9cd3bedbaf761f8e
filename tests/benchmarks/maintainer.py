"""What a maintainer waits for, once the tools are installed."""

import contextlib
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from urllib.request import urlopen

from docsite.page import ROOT
from tests import sitekit
from tests.benchmarks.timing import duration, header, row


def until_served(url, text):
    start = time.perf_counter()
    while time.perf_counter() - start < 300:
        with contextlib.suppress(OSError), urlopen(url) as response:
            if text in response.read().decode():
                return time.perf_counter() - start
        time.sleep(0.05)
    raise TimeoutError(url)


def edit_shown(folder):
    """Edits a copy of the pages, in the language that is built last."""
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(ROOT / "mkdocs.yml", folder)
    (folder / "src").symlink_to(ROOT / "src")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--dev-addr", address]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            until_served(f"http://{address}/en/f1/", "<h1")
            time.sleep(2)  # for the watcher to take its first look at the files
            with (folder / "docs/en/f1.md").open("a") as lesson:
                lesson.write("\nAn edit.\n")
            return until_served(f"http://{address}/en/f1/", "An edit.")
        finally:
            server.terminate()


def main():
    def once(work):
        return duration(timeit.timeit(lambda: work().check_returncode(), number=1))

    def run(*command):
        return lambda: subprocess.run(command, cwd=ROOT, capture_output=True)

    header("Work", "Time")
    with tempfile.TemporaryDirectory() as folder:
        row("A strict build", once(lambda: sitekit.build(Path(folder, "site"), "--strict")))
        row("An edited lesson shown by `make serve`", duration(edit_shown(Path(folder))))
    row("`pytest docs`", once(run(sys.executable, "-m", "pytest", "docs")))
    row("`make test`", once(run("make", "test")))
