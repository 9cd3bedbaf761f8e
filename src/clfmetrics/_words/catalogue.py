"""Reads a gettext catalogue as it is written, so that there is no compiled copy to go stale."""

import re
from functools import cache


class Catalogue:
    """The entries of a .po file: for each msgid, its translation or its plural forms."""

    def __init__(self, source: str) -> None:
        # Slow to import, and English needs neither.
        from gettext import c2py
        from json import loads

        self.entries: dict[str, list[str]] = {}
        joined = re.sub(r'"\n"', "", source)  # a string may run on over several lines
        for keyword, string in re.findall(r'^(msgid|msgstr)(?:\[\d\])? (".*")$', joined, re.M):
            if keyword == "msgid":
                forms = self.entries[loads(string)] = []
            else:
                forms.append(loads(string))
        (header,) = self.entries.pop("")
        self._form = c2py(header.partition("plural=")[2].partition(";")[0])

    def translate(self, msgid: str, n: int) -> str:
        """The form of a translation that goes with the number `n`."""
        return self.entries[msgid][self._form(n)]


@cache
def catalogue(lang: str) -> Catalogue:
    """The catalogue of a language other than English, joined from one file a topic."""
    from importlib.resources import files

    topics = files(__package__).joinpath(lang).iterdir()
    return Catalogue("".join(t.read_text("utf-8") for t in topics if t.name.endswith(".po")))
