"""Finds a program that the tests need, installs it where that is safe, or says how to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests import sitekit

HOW = {
    "node": "Node.js 20.19 or later, with npm, is needed: see https://nodejs.org/en/download",
    "chromium": "Chromium is needed. Debian: sudo apt-get install chromium. Elsewhere: "
    ".venv/bin/playwright install --with-deps chromium, or set CHROMIUM to a browser's path.",
    "libreoffice": "LibreOffice is needed, with soffice on the PATH. Debian and Ubuntu: "
    "sudo apt-get install libreoffice-calc-nogui. macOS: brew install --cask libreoffice.",
}


def succeeds(*command):
    return bool(shutil.which(command[0])) and subprocess.call(command) == 0


def apt_installs(package):
    """Only as root, as in a container: the tests never ask for a password."""
    return (
        os.geteuid() == 0
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-y", "-qq", package)
    )


def node():
    check = "const [a, b] = process.versions.node.split('.'); process.exit(+(a * 100 + +b < 2019))"
    return shutil.which("npm") and succeeds("node", "-e", check)


def chromium():
    playwright = str(Path(sys.executable).with_name("playwright"))
    return (
        sitekit.find_chromium()
        or apt_installs("chromium")
        or succeeds(playwright, "install", "chromium")
    )


def libreoffice():
    return shutil.which("soffice") or apt_installs("libreoffice-calc-nogui")


if __name__ == "__main__":
    name = sys.argv[1]
    is_there = {"node": node, "chromium": chromium, "libreoffice": libreoffice}[name]()
    sys.exit(0 if is_there else HOW[name])
