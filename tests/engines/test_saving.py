"""A picture saved in Firefox or WebKit is the one that Chromium published."""

import base64
import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.engines.reader import eventually

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

KEEP_THE_DOWNLOAD = """HTMLAnchorElement.prototype.click = async function () {
  const file = new FileReader();
  file.onload = () => (window.saved = file.result.split(",")[1]);
  file.readAsDataURL(await (await fetch(this.href)).blob());
}"""


def test_a_saved_picture_has_its_title_and_its_drawing(reader, site):
    reader.visit("precision-recall", "pl")
    reader.run(KEEP_THE_DOWNLOAD)
    reader.find("#net > .figure-menu").click()
    reader.find("[data-save=png]").click()
    saved = io.BytesIO(base64.b64decode(eventually(lambda: reader.run("return window.saved"))))
    ours, theirs = (Image.open(it).convert("L") for it in (site / "figures/pl/net.png", saved))
    for box in [(0, 40, 600, 130), (0, 130, 1176, 1400)]:
        difference = ImageChops.difference(ours.crop(box), theirs.crop(box))
        assert ImageStat.Stat(difference).mean[0] < 8
