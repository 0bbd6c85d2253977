"""A room full of visitors, and processes killed at random: python -m benchmarks.load

It talks to its own servers on loopback, in bounded loops, and fails if anything goes wrong.
"""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from streamlit.proto.Alert_pb2 import Alert

import absa_core
from absa_core.data.public import load_dataset
from absa_core.models.catalogue import SHIPPED, model_names
from absa_core.training import background, runs
from absa_core.training.job import plan
from absa_core.training.settings import Settings
from benchmarks.served import served
from benchmarks.tables import print_table
from benchmarks.visitor import PATIENCE, visiting

VISITORS, WAVES, TEXTS, KILLS = 20, 6, 5, 10
OPINIONS = {"wonderful": "positive", "terrible": "negative"}


def visit(url: str, number: int) -> list[float]:
    """The seconds that each answer took. It must be right, and about this visitor's text alone."""
    taken = []
    with visiting(url) as visitor:
        for turn in range(TEXTS):
            word, label = list(OPINIONS.items())[(number + turn) % 2]
            began = time.perf_counter()
            page = visitor.open(text=f"At table {number} the soup was {word}", aspect="soup")
            taken.append(time.perf_counter() - began)
            shown = re.sub("<.*?>", "", " ".join(element.html.body for element in page))
            assert re.search(rf"soup . {label}", shown), shown
            assert set(re.findall(r"table (\d+)", shown)) == {str(number)}
            assert not any(e.HasField("exception") or e.alert.format == Alert.ERROR for e in page)
    return taken


def crowd(home: Path) -> Iterator[list[str]]:
    with served(home) as server, ThreadPoolExecutor(VISITORS) as pool:
        run = background.start(plan(load_dataset("starter"), Settings(epochs=1000)), "long")
        try:
            for wave in range(WAVES):
                numbers = range(wave * VISITORS, (wave + 1) * VISITORS)
                taken = [t for own in pool.map(partial(visit, server.url), numbers) for t in own]
                assert runs.read_run(run).state == "running"
                memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
                yield [f"{wave + 1}", f"{len(taken)}", f"{median(taken):.1f}", f"{memory:.0f}"]
        finally:
            runs.stop_run(run)
            await_no_run()


def kill_trainers(random: Random) -> None:
    """Each run replaces the same model, so that a kill can hit a good one."""
    job = plan(load_dataset("starter"), Settings(epochs=2))
    background.start(job, "again")
    began = time.perf_counter()
    await_no_run()
    length = time.perf_counter() - began
    for _ in range(KILLS):
        background.start(job, "again", overwrite=True)
        time.sleep(random.uniform(0, length))
        for trainer in psutil.Process().children():
            trainer.kill()
        await_no_run()
        open_every_model()


def kill_servers(home: Path, random: Random) -> None:
    """Every other time the trainer goes too, as in a power cut. Otherwise it must finish alone."""
    for number in range(KILLS):
        with served(home) as server, visiting(server.url) as visitor:
            visitor.press("Train")
            time.sleep(random.uniform(0, 12))
            process = psutil.Process(server.process.pid)
            trainers = process.children()
            for each in (process, *(trainers if number % 2 else ())):
                each.kill()
        psutil.wait_procs(trainers, PATIENCE)
        await_no_run()
        open_every_model()


def await_no_run() -> None:
    for _ in range(PATIENCE * 10):
        if all(run.state != "running" for run in runs.read_runs()):
            return
        time.sleep(0.1)
    raise AssertionError("A run stays running.")


def open_every_model() -> None:
    for name in set(model_names()) - set(SHIPPED):
        assert absa_core.load(name).analyze("A fine seat", topics=["seating"]).aspects


def faults(scratch: Path) -> Iterator[list[str]]:
    random = Random(0)
    for name, kill in (
        ("trainer", partial(kill_trainers, random)),
        ("server", partial(kill_servers, scratch / "server", random)),
    ):
        os.environ["ABSA_HOME"] = str(scratch / name)
        kill()
        states = Counter(run.state for run in runs.read_runs())
        said = ", ".join(f"{count} {state}" for state, count in sorted(states.items()))
        yield [name, str(KILLS), said, str(len(model_names()) - len(SHIPPED))]


def main() -> None:
    with TemporaryDirectory() as scratch:
        home = Path(scratch, "crowd")
        os.environ["ABSA_HOME"] = str(home)
        header = [f"Wave of {VISITORS}", "Right answers", "Median seconds", "Server's memory, MB"]
        print_table(header, crowd(home))
        print_table(["Killed", "Times", "Runs", "Saved models, all open"], faults(Path(scratch)))


if __name__ == "__main__":
    main()
