"""Cuts the heading and maths fonts down to the letters that the site uses."""

import hashlib
import io
import logging
import string
from importlib import resources
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from docsite.page import CACHE
from docsite.publish import npm

_TEXT = string.ascii_letters + string.digits + string.punctuation + " \u00a0ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"
_MATHS_ITALIC = "".join(map(chr, [*range(0x1D434, 0x1D468), 0x210E])) + "𝛼𝛽𝜅𝜋𝜎"

logging.getLogger("fontTools").setLevel(logging.ERROR)


def serif(weight: str) -> Path:
    folder = resources.files("font_source_serif_pro")
    return Path(str(folder / f"files/SourceSerifPro-{weight}.ttf"))


def _subset(font_path: Path, letters: str, features: list[str]) -> bytes:
    key = hashlib.sha256(font_path.read_bytes() + f"{letters}{features}".encode()).hexdigest()
    cached = CACHE / f"fonts/{key[:16]}.woff2"
    if not cached.exists():
        font, output = TTFont(font_path), io.BytesIO()
        subsetter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
        subsetter.populate(text=letters)
        subsetter.subset(font)
        font.flavor = "woff2"
        font.save(output)
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(output.getvalue())
    return cached.read_bytes()


def files() -> dict[str, bytes]:
    fonts = {"assets/fonts/headings.woff2": _subset(serif("Semibold"), _TEXT + "„“”’–β", ["kern"])}
    if modules := npm.modules():
        stix = modules / "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2"
        letters = _TEXT + _MATHS_ITALIC + "−·⋅×±≈≠≤≥→√∑∞…‾βκ"
        fonts["assets/fonts/maths.woff2"] = _subset(stix, letters, [])
    return fonts
