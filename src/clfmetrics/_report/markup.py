"""A table of plain text cells as Markdown or LaTeX. Whatever a cell holds, it stays text."""

import re

Cells = list[list[str]]

_LATEX = {
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    # In braces, these cannot join a ligature or be read as an option of the line break before.
    **{mark: f"{{{mark}}}" for mark in "[]*'`"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}


def _for_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~&$#@]|:(?=\S)", r"\\\g<0>", text)


def _for_latex(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", text.translate(str.maketrans(_LATEX))).replace("–", "--")


def markdown(title: str, header: list[str], groups: list[Cells], notes: list[str]) -> str:
    rows = [[*map(_for_markdown, row)] for group in ([header], *groups) for row in group]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    lines = [
        f"| {' | '.join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])} |"
        for name, *cells in rows
    ]
    blocks = [_for_markdown(title), "\n".join(lines), *map(_for_markdown, notes)]
    return "\n\n".join(filter(None, blocks))


def latex(title: str, header: list[str], groups: list[Cells], notes: list[str]) -> str:
    rules = (
        "\n".join(" & ".join(map(_for_latex, row)) + r" \\" for row in group)
        for group in ([header], *groups)
    )
    opening = rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}"
    lines = [opening, r"\toprule", "\n\\midrule\n".join(rules), r"\bottomrule", r"\end{tabular}"]
    blocks = [_for_latex(title), "\n".join(lines), *map(_for_latex, notes)]
    return "\n\n".join(filter(None, blocks))
