"""The install command that works for the address the site is built for."""

import re

from docsite import words
from docsite.page import site_url

WHEELS = "wheels/"

_OTHERS = "pip install numpy chardet tqdm plotly scikit-learn"
_AS_WRITTEN = re.compile(rf"^{_OTHERS}\npip install \.  # .*$", re.MULTILINE)


def commands(lang: str) -> str:
    if not site_url():
        where = words.of(lang).gettext("in a clone of the repository")
        return f"{_OTHERS}\npip install .  # {where}"
    # Without --no-index pip could prefer a stranger's package of the same name.
    return f"{_OTHERS}\npip install -U --no-index --find-links {site_url()}{WHEELS} clfmetrics"


def as_comment(lang: str) -> str:
    """Goes on top of code that leaves the site and imports the package."""
    warning = words.of(lang).gettext("clfmetrics is not on PyPI. Install it this way only:")
    return "".join(f"# {line}\n" for line in [warning, *commands(lang).splitlines()])


def for_this_site(markdown: str, lang: str) -> str:
    """Pages give the commands for a clone, which is right on GitHub too; put in this site's.

    The entry to cite gets the site's address likewise.
    """
    markdown = markdown.replace("{SITE_URL}", f"{{{site_url() or 'SITE_URL'}}}")
    return _AS_WRITTEN.sub(lambda _: commands(lang), markdown)
