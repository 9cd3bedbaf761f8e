"""The rules for numbers and parity, on small pages."""

import pytest

from docsite.checks import numbers, output, parity
from docsite.checks.source import PageError, Source

FENCE = "```python\ntp, fn = 28, 23\nprint(round(tp / (tp + fn), 4))\n#> 0.549\n```\n"


@pytest.fixture
def page(tmp_path):
    def write(lang, text):
        path = tmp_path / "docs" / lang / "page.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return Source(path)

    return write


@pytest.mark.parametrize(
    ("lang", "prose"),
    [
        ("en", "It finds 28, so 0.55 or 54.9%; F1 needs 2 numbers."),
        ("pl", r"Czyli 0,549 albo 55%, a we wzorze $0{,}55 = 54{,}9\%$."),
        ("en", "28 of 51<!-- = tp, tp + fn --> in 1884<!-- given -->."),
        ("pl", "Aż 2 800<!-- = 100 * tp --> i −0,82<!-- = -fn / tp -->."),
        ("en", "All 2,800<!-- = 100 * tp -->, as [here](x.md#m=990,1) with `digits=12`."),
    ],
)
def test_right_numbers_pass(page, lang, prose):
    assert numbers.problems(page(lang, f"{FENCE}\n{prose}\n")) == []


@pytest.mark.parametrize(
    ("lang", "prose", "message"),
    [
        ("en", "It is 0.54.", "gives 0.54"),
        ("en", "It is `0.54`.", "gives 0.54"),
        ("en", "It is −0.55.", "gives −0.55"),
        ("en", "It finds 29.", "gives 29"),
        ("pl", "| czułość | 54,8% |", "gives 54,8%"),
        ("pl", "$R = 0{,}56$", "gives 0{,}56"),
        ("pl", "Wynosi 0.549.", "decimal comma"),
        ("en", "It misses 28<!-- = fn -->.", "says 28, the code gives 23"),
        ("en", "It is 4<!-- = tp - fn -->.", "says 4, the code gives 5"),
        ("en", "Only 0.7 in 1884<!-- given -->.", "gives 0.7"),
    ],
)
def test_wrong_numbers_fail_on_their_line(page, lang, prose, message):
    (problem,) = numbers.problems(page(lang, f"{FENCE}\n{prose}\n"))
    assert "page.md:7: " in problem
    assert message in problem


def test_a_section_with_code_cannot_borrow_anothers_number(page):
    text = f"{FENCE}\n## Next {{#next}}\n\n```python\nx = 1\n```\n\nIt is 0.549.\n"
    assert len(numbers.problems(page("en", text))) == 1


def test_only_words_may_differ_between_languages(page):
    page("pl", '```python\nprint(f"{1} z {2}.", "a")  # raz\n```\nTo 0,25 i 30%.\n')
    english = page("en", '```python\nprint(f"Got {1}/{2}", "b")\n```\nIt is 30% and 0.25.\n')
    assert parity.problems(english) == []


@pytest.mark.parametrize(
    ("english", "message"),
    [
        ("```python\nx = 2\n```\n", "other code"),
        ("It is 0.52.\n", "the number 0.52"),
        ('!!! chart "Caption"\n', "the block `chart`"),
        ("## No id\n", "explicit ASCII id"),
    ],
)
def test_other_differences_fail(page, english, message):
    page("pl", "```python\nx = 1\n```\nTo 0,25.\n")
    assert any(message in problem for problem in parity.problems(page("en", english)))


def test_a_page_needs_its_twin(page):
    assert "missing in the other language" in parity.problems(page("en", "Alone.\n"))[0]


def test_a_shell_fence_that_fails_names_its_line(page):
    source = page("en", "Text.\n\n```bash\nfalse | cat\n```\n")
    with pytest.raises(PageError, match=r"page.md:3: exit status 1"):
        output.shell_with_output(source.fences[0], source.path)
