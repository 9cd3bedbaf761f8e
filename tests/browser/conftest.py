import pytest

from docsite.page import page_path
from tests import sitekit


@pytest.fixture(scope="session")
def browser():
    with sitekit.chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, address):
    """Opens a page, on a phone by default.

    The test fails on any script error, console error, failed response or request to another host,
    unless it breaks things on purpose and clears `page.problems`.
    """
    pages = []

    def open_page(name, lang="en", *, suffix="", device=sitekit.PHONE, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(permissions=permissions, **device, **options)
        page = context.new_page()
        page.problems, page.requests_made = [], []
        pages.append(page)

        def on_request(request):
            page.requests_made.append(request)
            if not request.url.startswith((address, "blob:", "data:")):
                page.problems.append(f"request outside the site: {request.url}")

        note = page.problems.append
        context.on("request", on_request)
        context.on("response", lambda r: r.status >= 400 and note(f"{r.status}: {r.url}"))
        page.on("console", lambda message: message.type == "error" and note(message.text))
        page.on("pageerror", lambda error: note(str(error)))
        page.goto(address + page_path(name, lang) + suffix)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert [problem for page in pages for problem in page.problems] == []
