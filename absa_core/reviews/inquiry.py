"""Asking the same question of every review in a table, a few hundred at a time."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from absa_core import analyzer as analyzers
from absa_core.analyzer import Analyzer
from absa_core.data.tables import Row
from absa_core.errors import InputError
from absa_core.judging.request import aspect_list
from absa_core.models.catalogue import model_folder, read_description
from absa_core.models.config import NOT_MENTIONED
from absa_core.results import Analysis, AspectResult, Verdict
from absa_core.reviews.findings import (
    EMPTY,
    GARBLED,
    NO_ASPECT,
    NOT_ENGLISH,
    TOO_LONG,
    Finding,
    Review,
)
from absa_core.reviews.passages import Passage
from absa_core.text.document import MAX_CHARACTERS

OVERALL = "overall"
_CHUNK_ROWS = 1_000
_CHUNK_CHARACTERS = 120_000


@dataclass(frozen=True)
class Inquiry:
    """What to judge: aspects, topics, with neither the terms found, or each review as a whole."""

    analyzer: Analyzer
    aspects: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    overall: bool = False

    def __post_init__(self) -> None:
        if self.overall and (self.aspects or self.topics):
            raise InputError(
                "This model judges whole texts, so it takes no aspects or topics. "
                "Leave them out, or choose a model for aspects."
            )
        if not all(isinstance(aspect, str) for aspect in aspect_list(self.aspects)):
            raise InputError("In a table an aspect is a word or a phrase, not a span.")
        self._analyze([])  # an unknown topic is refused before any work

    @classmethod
    def of(
        cls,
        model: Analyzer | str | os.PathLike[str] | None,
        aspects: str | Iterable[str] | None,
        topics: str | Iterable[str] | None,
    ) -> "Inquiry":
        """A named model for whole texts is asked for its overall verdicts."""
        if isinstance(model, Analyzer):
            return cls(model, _names(aspects), _names(topics))
        overall = model is not None and read_description(model_folder(model)).config.role == OVERALL
        return cls(analyzers.load(model), _names(aspects), _names(topics), overall)

    @property
    def labels(self) -> tuple[str, ...]:
        model = self.analyzer.overall_model if self.overall else self.analyzer.aspect_model
        return model.config.labels

    def reviews(
        self, rows: Iterable[Row], column: int, *, passages: bool = False, workers: int = 1
    ) -> Iterator[Review]:
        """One for each row, in order. `passages` keeps what quotes need."""
        with ThreadPoolExecutor(workers) as pool:
            begun: deque[Future[list[Review]]] = deque()  # `pool.map` would read every row first
            for chunk in _chunks(rows, column):
                begun.append(pool.submit(list, self._judge(chunk, column, passages)))
                if len(begun) > workers:
                    yield from begun.popleft().result()
            for judged in begun:
                yield from judged.result()

    def _judge(self, chunk: list[Row], column: int, passages: bool) -> Iterator[Review]:
        texts = [row.cells[column] for row in chunk]
        analyses = self._analyze([text * (len(text) <= MAX_CHARACTERS) for text in texts])
        for row, text, analysis in zip(chunk, texts, analyses, strict=True):
            if len(text) > MAX_CHARACTERS:
                yield Review(row, note=TOO_LONG)
            elif analysis.note:
                yield Review(row, note=EMPTY if analysis.note == analyzers.EMPTY else NOT_ENGLISH)
            else:
                verdicts = [analysis.overall] if self.overall else analysis.aspects
                findings = tuple([_finding(verdict, passages) for verdict in verdicts])
                note = GARBLED if "\ufffd" in text else None if findings else NO_ASPECT
                yield Review(row, findings, note)

    def _analyze(self, texts: list[str]) -> list[Analysis]:
        aspects = () if self.overall else self.aspects or None
        return self.analyzer.analyze_many(texts, aspects, self.topics or None)


def _names(names: str | Iterable[str] | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else () if names is None else tuple(names)


def _chunks(rows: Iterable[Row], column: int) -> Iterator[list[Row]]:
    chunk, size = [], 0
    for row in rows:
        chunk.append(row)
        size += len(row.cells[column])
        if len(chunk) == _CHUNK_ROWS or size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _finding(verdict: Verdict, with_passage: bool) -> Finding:
    aspect = kind = OVERALL
    if isinstance(verdict, AspectResult):
        aspect, kind = verdict.aspect, verdict.kind
    word = None if verdict.label == NOT_MENTIONED else verdict.top_word
    passage = Passage.of(verdict) if word and with_passage else None
    evidence = word.text if word else None
    quote = verdict.evidence.extent() if word else None
    return Finding(
        aspect, kind, verdict.span, verdict.label, verdict.probabilities, evidence, quote, passage
    )
