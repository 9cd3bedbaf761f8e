"""What a reader waits for on a phone with a slow connection and a cold cache."""

import statistics
import tempfile
import time

from docsite.page import page_path
from tests import sitekit
from tests.benchmarks.timing import duration, header, row

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}
WATCH = """
window.seen = { paint: 0, shift: 0 };
const watch = (type, note) =>
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: 1 });
watch("largest-contentful-paint", (entry) => (seen.paint = entry.startTime));
watch("layout-shift", (entry) => (seen.shift += entry.value));
"""
# Widgets are started by module scripts, which have all run when DOMContentLoaded ends.
USABLE = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"


def until_drawn(page):
    """Jumps straight to the first chart, which gives plotly no head start."""
    start = time.perf_counter()
    page.evaluate("document.querySelector('.chart').scrollIntoView()")
    page.wait_for_function("document.querySelector('.chart').matches('.drawn')")
    return time.perf_counter() - start


def visit(browser, url, next_url):
    with browser.new_context(**sitekit.PHONE) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        page.goto(url)
        page.wait_for_function("seen.paint > 0")
        script, total = sitekit.bytes_before_plotly(page)
        paint, usable = page.evaluate("seen.paint") / 1000, page.evaluate(USABLE) / 1000
        first = until_drawn(page)
        shift = page.evaluate("seen.shift")
        page.goto(next_url)
        return script, total, shift, paint, usable, first, until_drawn(page)


def main():
    with tempfile.TemporaryDirectory() as folder:
        sitekit.build(folder, "--strict").check_returncode()
        with sitekit.serve(folder) as address, sitekit.chromium() as browser:
            print(f"\nChromium {browser.version}")
            header("Lesson", "Script", "All", "CLS", "LCP", "Usable", "First chart", "Later chart")
            urls = [address + page_path(name, "pl") for name in sitekit.LESSONS]
            for name, url, other in zip(sitekit.LESSONS, urls, urls[1:] + urls, strict=False):
                runs = [visit(browser, url, other) for _ in range(3)]
                script, total, shift, *times = map(statistics.median, zip(*runs, strict=True))
                sizes = (f"{size / 1000:.0f} kB" for size in (script, total))
                row(name, *sizes, f"{shift:.3f}", *map(duration, times))
