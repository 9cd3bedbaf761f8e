"""Draws the picture that social networks show beside a link to a page."""

import functools
import io

from PIL import Image, ImageDraw, ImageFont

from clfmetrics.plots import OUTCOME_COLOURS
from docsite.publish import fonts
from docsite.words import keep_together

SIZE = (1200, 630)
_MARGIN = 80
_PAPER, _INK, _MUTED = "#fdfbf7", "#221d33", "#5d566f"


def _wrap(text: str, font: ImageFont.FreeTypeFont) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font.getlength(f"{lines[-1]} {word}") <= SIZE[0] - 2 * _MARGIN:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@functools.cache
def draw(site_name: str, title: str, description: str) -> bytes:
    image = Image.new("RGB", SIZE, _PAPER)
    pen = ImageDraw.Draw(image)
    for index, colour in enumerate(OUTCOME_COLOURS.values()):
        x, y = _MARGIN + index % 2 * 36, 64 + index // 2 * 36
        pen.rounded_rectangle((x, y, x + 31, y + 31), 7 if index in (0, 3) else 16, colour)
        pen.rectangle(
            (index * SIZE[0] / 4, SIZE[1] - 18, (index + 1) * SIZE[0] / 4, SIZE[1]), colour
        )
    semibold, regular = fonts.serif("Semibold"), fonts.serif("Regular")
    pen.text((_MARGIN + 92, 98), site_name, _INK, ImageFont.truetype(semibold, 38), "lm")
    y = 180
    for text, path, size, colour in [
        (title, semibold, 68, _INK),
        (description, regular, 35, _MUTED),
    ]:
        font = ImageFont.truetype(path, size)
        for line in _wrap(keep_together(text), font):
            pen.text((_MARGIN, y), line, colour, font)
            y += round(size * 1.25)
        y += 28
    output = io.BytesIO()
    image.quantize(64, Image.Quantize.FASTOCTREE).save(output, "PNG")
    return output.getvalue()
