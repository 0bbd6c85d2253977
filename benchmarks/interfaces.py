"""How long commands take to start and pages to answer: python -m benchmarks.interfaces"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from absa_core.ui.navigation import PAGES
from benchmarks.served import chromium, served, settle
from benchmarks.tables import print_table, seconds

ABSA = (sys.executable, "-m", "absa_core")
IMPORTS = 'python -c "import torch, nltk"'
COMMANDS = {
    IMPORTS: (sys.executable, "-c", "import torch, nltk"),
    "absa --help": (*ABSA, "--help"),
    "absa predict, one sentence": (*ABSA, "predict", "The tea was good but the cake was dry"),
    "absa predict, two sentences": (*ABSA, "predict", "The tea was good. The cake was dry."),
}
# Resolves when the script has run and the browser has drawn a frame since.
_WATCH = """() => { window.drawn = new Promise((done, fail) => {
  setTimeout(() => fail(new Error("The page did not answer.")), 20000);
  const app = document.querySelector("[data-test-script-state]");
  new MutationObserver(() => app.dataset.testScriptState === "notRunning"
    && requestAnimationFrame(() => setTimeout(done))
  ).observe(app, {attributeFilter: ["data-test-script-state"]});
}) }"""


def commands() -> Iterator[list[str]]:
    taken: dict[str, list[float]] = {name: [] for name in COMMANDS}
    for _ in range(7):
        for name, command in COMMANDS.items():
            taken[name].append(seconds(partial(subprocess.check_output, command)))
    for name, times in taken.items():
        yield [
            f"`{name}`",
            f"{median(times):.2f}",
            f"{median(times) / median(taken[IMPORTS]):.2f}×",
        ]


def answer(page: Page, action: Callable[[], object]) -> float:
    settle(page)
    page.wait_for_timeout(500)
    page.evaluate(_WATCH)
    return seconds(lambda: (action(), page.evaluate("window.drawn")))


def pages() -> Iterator[list[str]]:
    with TemporaryDirectory() as scratch, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        began = time.perf_counter()
        with served(Path(scratch, "home")) as server:
            page.goto(server.url)
            page.locator(".absa-head").first.wait_for()
            yield ["`absa app`, until the first verdict", f"{time.perf_counter() - began:.2f}", ""]
            tabs = page.get_by_role("tab")
            clicks = {
                "Explore": [page.get_by_role("button", name="pasta", exact=True)] * 3,
                "Present": [page.get_by_role("button", name="Next")] * 3,
                "Reviews": [tabs.nth(number) for number in (1, 2, 3)],
                "Models": [tabs.nth(number) for number in (1, 2, 0)],
            }
            for title in (*list(PAGES)[1:], "Explore"):
                opened = answer(page, page.get_by_role("link", name=title).click)
                clicked = ""
                if targets := clicks.get(title):
                    clicked = f"{median(answer(page, each.click) for each in targets):.2f}"
                yield [title, f"{opened:.2f}", clicked]


if __name__ == "__main__":
    print_table(["Whole process", "Median seconds", "Against the imports"], commands())
    print_table(["Page", "Seconds to open", "Median seconds after a click"], pages())
