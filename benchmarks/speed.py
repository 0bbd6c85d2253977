"""Ours beside its peers, from text to probabilities: python -m benchmarks.speed [CHART.png]"""

import sys
import tracemalloc
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import torch

import absa_core
from absa_core import Analyzer
from absa_core.data.public import load_dataset
from absa_core.models.model import Model
from absa_core.text.document import Document
from absa_core.training.course import RunCourse
from absa_core.training.job import plan
from absa_core.training.loop import Epoch, Measured, Schedule, fit, has_bfloat16
from absa_core.training.settings import SCRATCH, Settings
from absa_core.training.student import student
from absa_core.training.syllabus import Syllabus
from benchmarks import chart, peers
from benchmarks.tables import print_table, seconds
from recipes.review_texts import review_texts

SENTENCES = 10_000
ROUNDS = 5  # everyone takes turns on a fifth of the sentences, so a slow spell hits all alike
LENGTHS = {"as they come": range(3, 101), "short": range(3, 13), "long": range(25, 101)}  # words
OURS, BERT, INT8 = "ours", "BERT-base", "MiniLM-L6, ONNX int8"
REFERENCE = "reference ATAE-LSTM"
BERT_ON_REST14 = 0.845  # as published


class Job(NamedTuple):
    texts: Sequence[str]
    aspects: Sequence[Sequence[str]]

    def part(self, which: slice) -> "Job":
        return Job(self.texts[which], self.aspects[which])


def jobs() -> dict[str, Job]:
    """Distinct review sentences, each with the terms that the finder sees, as typed strings."""
    finder, reviews = absa_core.load(), review_texts()
    Random(0).shuffle(reviews)
    seen: set[str] = set()

    def sentences(lengths: range) -> Iterator[str]:
        for document in map(Document, reviews):
            for first, end in document.sentences():
                text = document.text[slice(*document.span((first, end)))]
                if end - first in lengths and text not in seen:
                    seen.add(text)
                    yield text

    found = {}
    for name, lengths in LENGTHS.items():
        source, rows = sentences(lengths), dict[str, list[str]]()
        while len(rows) < SENTENCES and (chunk := list(islice(source, 2000))):
            for analysis in finder.analyze_many(chunk):
                if analysis.aspects:
                    rows[analysis.text] = list(dict.fromkeys(r.aspect for r in analysis.aspects))
        found[name] = Job(list(rows), list(rows.values())).part(slice(SENTENCES))
    return found


def through(analyzer: Analyzer) -> peers.Judge:
    return lambda texts, aspects: [
        result.probabilities
        for analysis in analyzer.analyze_many(texts, aspects)
        for result in analysis.aspects
    ]


def as_explore(analyzer: Analyzer) -> peers.Judge:
    """All three networks, and every word's attention and contribution."""

    def judge(texts: Sequence[str], aspects: Sequence[Sequence[str]]) -> object:
        analysis = analyzer.analyze(texts[0], aspects[0])
        verdicts = (*analysis.aspects, analysis.overall)
        return analyzer.find_terms(texts[0]), [(v.probabilities, v.words) for v in verdicts]

    return judge


def rates(judges: dict[str, tuple[peers.Judge, int]], job: Job) -> dict[str, float]:
    """Aspects a second. A slow peer is timed on every nth sentence."""
    spent, done = dict.fromkeys(judges, 0.0), dict.fromkeys(judges, 0)
    for turn in range(ROUNDS):
        for name, (judge, nth) in judges.items():
            part = job.part(slice(turn, None, ROUNDS * nth))
            spent[name] += seconds(partial(judge, *part))
            done[name] += sum(map(len, part.aspects))
    return {name: done[name] / spent[name] for name in judges}


def latencies(judges: dict[str, peers.Judge], job: Job) -> dict[str, float]:
    """The median seconds for a sentence with three aspects."""
    three = [(t, a) for t, a in zip(*job, strict=True) if len(a) == 3][:150]
    taken: dict[str, list[float]] = {name: [] for name in judges}
    for turn in range(ROUNDS):
        for name, judge in judges.items():
            taken[name] += [seconds(partial(judge, [t], [a])) for t, a in three[turn::ROUNDS]]
    return {name: median(times) for name, times in taken.items()}


def scaling(analyzer: Analyzer, job: Job) -> Iterator[list[str]]:
    def cost(text: str, aspects: list[str] | None) -> tuple[float, int]:
        def work() -> object:
            return analyzer.analyze(text, aspects).to_dict()

        taken = min(seconds(work) for _ in range(5))
        tracemalloc.start()
        work()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return taken, peak

    # Repeats, so that ten times the input is ten times the work.
    text = " ".join(job.texts)[:9_000].rpartition(". ")[0] + ". "
    terms = list(dict.fromkeys(result.aspect for result in analyzer.analyze(text).aspects))[:10]
    for name, small, large in (
        ("the text, to 90,000 characters", cost(text, None), cost(text * 10, None)),
        ("the aspects, to 100", cost(text, terms), cost(text, terms * 10)),
    ):
        yield [name, *(f"{b / a:.1f}×" for a, b in zip(small, large, strict=True))]


def training_rate(preset: str, shipped: Model | None = None) -> float:
    """Rest14's terms a second, in the second and third epochs. `shipped` gives the network."""
    job = plan(load_dataset("rest14"), Settings(preset=preset))
    model = student(job, absa_core.load(device="cpu").aspect_model)
    if shipped:
        model = Model.new(shipped.config, shipped.vocabulary, shipped.table.detach())
    course = RunCourse(job, model, Syllabus(job, model.config, None, None), None)
    course.validate = lambda: Measured(0, 0)  # type: ignore[method-assign]
    schedule = Schedule(epochs=3, learning_rate=1e-3, bfloat16=has_bfloat16(model.device))
    _, *epochs = (
        event for event in fit(model.network, course, schedule) if isinstance(event, Epoch)
    )
    return len(epochs) * len(job.split.train) / sum(epoch.seconds for epoch in epochs)


def main() -> None:
    work = jobs()
    analyzer = absa_core.load(device="cpu")
    judges = {
        OURS: (through(analyzer), 1),
        REFERENCE: (through(absa_core.load("reference-atae-lstm", "cpu")), 1),
        INT8: (peers.in_onnx_int8(), 1),
        "MiniLM-L6, torch": (peers.in_torch(peers.MINILM), 5),
        BERT: (peers.in_torch(peers.BERT), 25),
    }
    for judge, _ in judges.values():
        judge(["The kettle warms up quickly."] * 64, [["kettle"]] * 64)
    print(
        f"{torch.get_num_threads()} threads. Aspects a second, and (how many times ours is that)."
    )
    speeds = [rates(judges, job) for job in work.values()]
    print_table(
        ["Model", *LENGTHS],
        (
            [name, *(f"{s[name]:,.0f} ({s[OURS] / s[name]:.1f}×)" for s in speeds)]
            for name in judges
        ),
    )

    if sys.argv[1:]:
        points = [
            chart.Point(name, speeds[0][name], absa_core.evaluate("rest14", model).accuracy, False)
            for name, model in ((OURS, "atae-lstm"), (REFERENCE, "reference-atae-lstm"))
        ]
        published = chart.Point(BERT, speeds[0][BERT], BERT_ON_REST14, True)
        chart.draw([*points, published], Path(sys.argv[1]))

    single = {"ours, all that Explore shows": as_explore(analyzer)}
    single |= {name: judge for name, (judge, _) in judges.items()}
    minilm = single["MiniLM-L6, torch"]
    single["MiniLM-L6, torch, one pair alone"] = lambda texts, own: minilm(texts, [own[0][:1]])
    taken = latencies(single, work["as they come"])
    print_table(
        ["One sentence, three aspects", "Median ms", "Faster than BERT-base"],
        ([name, f"{1000 * t:.2f}", f"{taken[BERT] / t:.1f}×"] for name, t in taken.items()),
    )
    print_table(["Ten times", "Time", "Python's peak memory"], scaling(analyzer, work["short"]))

    reference = training_rate("reference-atae-lstm")
    ours = training_rate(SCRATCH, analyzer.aspect_model)
    print_table(
        ["Training", "Examples a second"],
        [
            ["ours, at the shipped size", f"{ours:,.0f} ({ours / reference:.1f}×)"],
            [REFERENCE, f"{reference:,.0f}"],
        ],
    )


if __name__ == "__main__":
    main()
