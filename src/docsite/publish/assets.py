"""Publishes scripts, styles and what they load under names that change with their content.

A host may cache for minutes, and a new page must not meet an old script. The sources keep plain
names: write a path whole, in quotes, starting with `./`, `../` or `assets/`, and it is replaced.
"""

import hashlib
import posixpath
import re
import subprocess
import tempfile
from pathlib import Path

from docsite.modules import DOCS
from docsite.publish import npm

_PATH = r"(?:\.\.?/|assets/)[\w./-]+"
_IN_ASSET = re.compile(rf"""(?<=["'`(]){_PATH}""")
_IN_PAGE = re.compile(rf"""(?:(?<==")|(?<=url\(")){_PATH}""")


def _read(folder: Path, paths: list[str]) -> dict[str, bytes]:
    return {path: (folder / path).read_bytes() for path in paths}


def own() -> dict[str, bytes]:
    """Our scripts and styles, each minified alone: there is no bundle."""
    found = [*DOCS.glob("assets/js/**/*.js"), *DOCS.glob("assets/css/**/*.css")]
    paths = [path.relative_to(DOCS).as_posix() for path in found]
    if not (modules := npm.modules()):
        return _read(DOCS, paths)
    with tempfile.TemporaryDirectory() as folder:
        options = ["--minify", "--charset=utf8", "--target=safari16.4"]
        options += ["--log-level=warning", "--outbase=.", f"--outdir={folder}"]
        subprocess.run([modules / ".bin/esbuild", *options, *paths], cwd=DOCS, check=True)
        return _read(Path(folder), paths)


def _resolve(reference: str, source: str) -> str:
    folder = "" if reference.startswith("assets/") else posixpath.dirname(source)
    return posixpath.normpath(posixpath.join(folder, reference))


class Assets:
    """Takes files by their plain paths from the site's root."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self._texts = {
            path: content.decode()
            for path, content in files.items()
            if path.endswith((".js", ".css", ".json"))
        }
        self._loads = {
            path: {_resolve(found, path) for found in _IN_ASSET.findall(text)} & files.keys()
            for path, text in self._texts.items()
        }
        self._digests = {path: hashlib.sha256(content).digest() for path, content in files.items()}
        self._hashes = {path: self._hash(path) for path in files}

    def _hash(self, path: str) -> str:
        """Of the file and all that it leads to, since it will hold their new names."""
        reached = [path]
        for source in reached:  # grows as it is read
            reached += sorted(self._loads.get(source, set()).difference(reached))
        return hashlib.sha256(b"".join(self._digests[found] for found in reached)).hexdigest()[:8]

    def _renamed(self, reference: str, source: str) -> str:
        code = self._hashes.get(_resolve(reference, source))
        stem, suffix = posixpath.splitext(reference)
        return f"{stem}.{code}{suffix}" if code else reference

    def _rewritten(self, pattern: re.Pattern[str], text: str, path: str) -> str:
        return pattern.sub(lambda found: self._renamed(found[0], path), text)

    def linked_from(self, html: str, page_path: str) -> str:
        """A page with the published names in place of the plain ones."""
        return self._rewritten(_IN_PAGE, html, page_path)

    def files(self) -> dict[str, bytes]:
        texts = {
            path: self._rewritten(_IN_ASSET, text, path).encode()
            for path, text in self._texts.items()
        }
        return {self._renamed(path, ""): content for path, content in (self._files | texts).items()}
