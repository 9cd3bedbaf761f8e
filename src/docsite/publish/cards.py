"""Draws the picture that social networks show beside a link to a page."""

import functools
import io

from PIL import Image, ImageDraw, ImageFont, ImageOps

from clfmetrics.plots import OUTCOME_COLOURS
from docsite.publish import fonts
from docsite.publish.pictures import Picture
from docsite.words import keep_together

SIZE = (1200, 630)
_MARGIN, _TOP, _BOTTOM = 60, 170, 580
_PANEL = (600, 30, 1170, 582)
"""Where a page's first figure goes."""
_PAPER, _INK, _MUTED, _LINE = "#fdfbf7", "#221d33", "#5d566f", "#ddd6cb"

_Line = tuple[int, str, str, ImageFont.FreeTypeFont]


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    for word in keep_together(text).split(" "):
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _set(title: str, description: str, width: int, scale: float = 1) -> list[_Line]:
    """The lines of text, in the largest type that fits."""
    lines: list[_Line] = []
    y = _TOP
    for text, weight, size, colour in [
        (title, "Semibold", 68 * scale, _INK),
        (description, "Regular", 35 * scale, _MUTED),
    ]:
        font = ImageFont.truetype(fonts.serif(weight), round(size))
        for line in _wrap(text, font, width):
            lines.append((y, line, colour, font))
            y += round(size * 1.25)
        y += 20
    fits = y <= _BOTTOM + 20 and all(font.getlength(line) <= width for _, line, _, font in lines)
    return lines if fits else _set(title, description, width, scale * 0.94)


def _place(lead: Picture, image: Image.Image) -> None:
    left, top, right, bottom = _PANEL
    ImageDraw.Draw(image).rounded_rectangle(_PANEL, 22, "#fff", _LINE, 2)
    drawing = Image.open(io.BytesIO(lead.png)).crop(lead.box).convert("RGB")
    drawing = ImageOps.contain(drawing, (right - left - 28, bottom - top - 28))
    corner = (left + right - drawing.width) // 2, (top + bottom - drawing.height) // 2
    image.paste(drawing, corner)


@functools.cache
def draw(site_name: str, title: str, description: str, lead: Picture | None) -> bytes:
    image = Image.new("RGB", SIZE, _PAPER)
    pen = ImageDraw.Draw(image)
    for index, colour in enumerate(OUTCOME_COLOURS.values()):
        x, y = _MARGIN + index % 2 * 36, 54 + index // 2 * 36
        pen.rounded_rectangle((x, y, x + 31, y + 31), 7 if index in (0, 3) else 16, colour)
        pen.rectangle(
            (index * SIZE[0] / 4, SIZE[1] - 18, (index + 1) * SIZE[0] / 4, SIZE[1]), colour
        )
    brand = ImageFont.truetype(fonts.serif("Semibold"), 35)
    pen.text((_MARGIN + 88, 88), site_name, _INK, brand, "lm")
    if lead:
        _place(lead, image)
    width = _PANEL[0] - _MARGIN - 30 if lead else SIZE[0] - 2 * _MARGIN
    for y, line, colour, font in _set(title, description, width):
        pen.text((_MARGIN, y), line, colour, font)
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=3)
    return output.getvalue()
