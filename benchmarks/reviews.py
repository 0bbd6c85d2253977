"""Time and memory for a file of real reviews, through the command, Python and the page.

python -m benchmarks.reviews [--sizes SMALL MEDIUM LARGE]
"""

import argparse
import csv
import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pandas as pd
import psutil
from playwright.sync_api import Page

import absa_core
from benchmarks.served import chromium, served, settle
from benchmarks.tables import print_table, seconds
from recipes.review_texts import review_texts

# `absa`, which also prints the seconds during which at least one network was running.
_TIMED_COMMAND = """
import atexit, time
from absa_core.cli import main
from absa_core.models.model import NETWORKS

spent = []

def timed(forward):
    def run(network, batch):
        start = time.perf_counter()
        output = forward(network, batch)
        spent.append((start, time.perf_counter()))
        return output
    return run

for network in NETWORKS.values():
    network.forward = timed(network.forward)

@atexit.register
def report():
    total = reached = 0
    for start, end in sorted(spent):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    print(total)

main()
"""
_HOUR = 3_600_000


class Run(NamedTuple):
    seconds: float
    in_networks: float
    megabytes: float


def write_reviews(path: Path, texts: list[str]) -> Path:
    """The dates, ratings and groups are random: they are there to be filtered by."""
    chance = random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["date", "rating", "branch", "review"])
        for text in texts:
            day = date(2025, 1, 1) + timedelta(chance.randrange(730))
            writer.writerow([day, chance.randint(1, 5), chance.choice("ABCDE"), text])
    return path


def through_command(path: Path) -> Run:
    command = [sys.executable, "-c", _TIMED_COMMAND, "analyze", str(path), "-o", f"{path}.out.csv"]
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        taken = time.perf_counter() - start
        printed, errors = process.communicate()
    if process.returncode:
        raise RuntimeError(errors.decode())
    return Run(taken, float(printed), peak / 2**20)


def through_python(path: Path) -> float:
    analyzer = absa_core.load()  # afresh, so that no word is in its cache
    return seconds(lambda: absa_core.analyze_table(pd.read_csv(path), model=analyzer))


def through_page(page: Page, path: Path) -> float:
    """From choosing the file to the answer on the screen."""

    def upload() -> None:
        page.locator("input[type=file]").set_input_files(path)
        page.get_by_text(f"{path.name}: ").wait_for(timeout=_HOUR)
        page.get_by_text("What people praise").wait_for()

    return seconds(upload)


def redraws(page: Page) -> dict[str, float]:
    """The median seconds from a key press or a click until the page has been drawn again."""

    def until(action: Callable[[], object], sign: str) -> float:
        settle(page)
        start = time.perf_counter()
        action()
        page.locator(f'[data-test-script-state="notRunning"] {sign}').first.wait_for()
        return time.perf_counter() - start

    clicks = []
    for row in (3, 5, 1):
        name = page.locator(".ytick").nth(row).text_content() or ""
        bar = page.locator(".bars").last.locator(".point").nth(row)
        bar.scroll_into_view_if_needed()
        sign = f'.ytick:has-text("▸ {name.removeprefix("▸ ")}")'
        clicks.append(until(lambda bar=bar: bar.click(force=True), sign))  # type: ignore[misc]
    page.get_by_text("Filter", exact=True).click()
    lowest = page.get_by_role("slider").first
    filters = [
        until(lambda: lowest.press("ArrowRight"), f':text("ratings from {low} to 5")')
        for low in (2, 3, 4)
    ]
    return {"click": median(clicks), "filter": median(filters)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs=3, type=int, default=[500, 5_000, 50_000])
    small, medium, large = sizes = parser.parse_args().sizes
    texts = random.Random(0).sample(review_texts(), large)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = {size: write_reviews(folder / f"{size}.csv", texts[:size]) for size in sizes}
        command = {size: through_command(files[size]) for size in sizes}
        python = {size: through_python(files[size]) for size in (small, medium)}
        with served(folder / "home") as server, chromium() as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.goto(f"{server.url}/reviews")
            settle(page)
            on_page = {size: through_page(page, files[size]) for size in sizes}
            redrawn = redraws(page)

    print_table(
        ["Reviews", "Command", "Inside the networks", "Peak memory", "Python", "Page"],
        (
            [
                *(f"{size:,}", f"{run.seconds:.1f} s", f"{run.in_networks:.1f} s"),
                f"{run.megabytes:.0f} MB",
                f"{python[size]:.1f} s" if size in python else "–",
                f"{on_page[size]:.1f} s",
            ]
            for size, run in command.items()
        ),
    )
    middle, most = command[medium], command[large]
    ratios = (
        (
            f"Time a review, {large:,} over {medium:,}",
            most.seconds / large / (middle.seconds / medium),
            "1 or less",
        ),
        (
            f"Peak memory, {large:,} over {medium:,}",
            most.megabytes / middle.megabytes,
            "1.3 or less",
        ),
        (
            f"Command over networks at {medium:,}",
            middle.seconds / middle.in_networks,
            "1.5 or less",
        ),
        (f"Page over command at {medium:,}", on_page[medium] / middle.seconds, "1.3 or less"),
        *((f"Seconds after a {act} at {large:,}", s, "about 1") for act, s in redrawn.items()),
    )
    print_table(["Measure", "Measured", "Target"], ([m, f"{v:.2f}", t] for m, v, t in ratios))


if __name__ == "__main__":
    main()
