"""Text and aspects in, results out."""

import gc
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import get_args

import torch

from absa_core import folders
from absa_core.errors import InputError
from absa_core.judging.aspects import Ask, Aspect, interpret, judge_aspects, unknown
from absa_core.judging.overall import OverallVerdicts
from absa_core.judging.request import aspect_list, aspect_lists, check_spans, check_text
from absa_core.judging.terms import found_terms
from absa_core.judging.topics import Topics
from absa_core.models.catalogue import DEFAULTS, model_folder
from absa_core.models.checkpoint import load_model
from absa_core.models.config import Role
from absa_core.models.model import Model
from absa_core.results import Analysis
from absa_core.text.document import Document
from absa_core.text.words import is_latin

EMPTY = "There is no text. Type or paste some to analyse."
NOT_ENGLISH = "The models read English, and this text is mostly in another script."

Aspects = Iterable[Aspect] | Aspect


class Analyzer:
    """Three models behind one call: one finds terms, one judges aspects, one the whole text.

    It is safe to share between threads.
    """

    def __init__(self, *, aspect: Model, overall: Model, finder: Model) -> None:
        self.aspect_model, self.overall_model, self.finder_model = aspect, overall, finder
        self._topics = Topics(aspect.config)

    @property
    def topics(self) -> tuple[str, ...]:
        return self._topics.names

    @property
    def topic_sets(self) -> dict[str, tuple[str, ...]]:
        return dict(self._topics.sets)

    def with_model(self, model: Model) -> "Analyzer":
        """A new analyzer in which this model fills its role."""
        own = (self.aspect_model, self.overall_model, self.finder_model)
        return Analyzer(**dict(zip(get_args(Role), own, strict=True)) | {model.config.role: model})

    def analyze(
        self, text: str, aspects: Aspects | None = None, topics: str | Iterable[str] | None = None
    ) -> Analysis:
        """Judge words, phrases or `(start, end)` spans, and topics or a named set of them.

        With neither, the terms that the finder sees are judged.
        """
        own = None if aspects is None else aspect_list(aspects)
        [analysis] = self._analyze([check_text(text)], [own], topics)
        if analysis.note == EMPTY:
            raise InputError(EMPTY)
        return analysis

    def analyze_many(
        self,
        texts: Iterable[str],
        aspects: Aspects | Iterable[Aspects | None] | None = None,
        topics: str | Iterable[str] | None = None,
    ) -> list[Analysis]:
        """One analysis for each text, in order. `aspects` is one list for all, or one per text.

        An empty text keeps its place, with a `note` and no verdicts.
        """
        if isinstance(texts, str):
            raise InputError("analyze_many takes a list of texts. For one text, use analyze.")
        checked = []
        for index, text in enumerate(texts):
            try:
                checked.append(check_text(text))
            except InputError as error:
                raise InputError(f"texts[{index}]: {error}") from None
        with _collector_paused():
            return self._analyze(checked, aspect_lists(aspects, len(checked)), topics)

    def find_terms(self, text: str) -> list[tuple[int, int]]:
        """The spans that `analyze` judges when it is given no aspects."""
        document = Document(check_text(text))
        return (
            [] if _note(document) else [ask.span for ask in self._find([document])[0] if ask.span]
        )

    def _analyze(
        self,
        texts: list[str],
        aspects: list[list[Aspect] | None],
        topics: str | Iterable[str] | None,
    ) -> list[Analysis]:
        terms = self.aspect_model.config.judges_terms
        named = [] if topics is None else self._topics.resolve(topics)
        topic_asks = [Ask(name, topic=topic) for name, topic in named]
        documents = list(map(Document, texts))
        notes = list(map(_note, documents))
        readable = [i for i, note in enumerate(notes) if not note]

        asks: dict[int, list[Ask]] = {}
        for index, own in enumerate(aspects):
            if own and notes[index] != EMPTY:
                check_spans(texts[index], own)
            asks[index] = [
                ask
                for aspect in (own if own and not notes[index] else ())
                for ask in interpret(documents[index], aspect, self._topics, terms=terms)
            ] + topic_asks
        unasked = [i for i in readable if aspects[i] is None] if topics is None else []
        if terms:
            asks.update(zip(unasked, self._find([documents[i] for i in unasked]), strict=True))
        else:
            asks.update(dict.fromkeys(unasked, [Ask(t, topic=t) for t in self.topics]))  # noqa: RUF024

        read = [documents[i] for i in readable]
        judged = enumerate(judge_aspects(self.aspect_model, read, [asks[i] for i in readable]))
        overall = OverallVerdicts(self.overall_model, read)
        analyses = []
        for text, note, own in zip(texts, notes, aspects, strict=True):
            if note:
                names = [a if isinstance(a, str) else text[a[0] : a[1]] for a in own or ()]
                results = tuple(map(unknown, names + [ask.name for ask in topic_asks]))
                analyses.append(Analysis(text, results, overall.unreadable, note))
            else:
                number, results = next(judged)
                analyses.append(Analysis(text, results, partial(overall.of, number)))
        return analyses

    def _find(self, documents: Sequence[Document]) -> list[list[Ask]]:
        asks: list[list[Ask]] = [[] for _ in documents]
        found = found_terms(self.finder_model, documents)
        for document, terms, own in zip(documents, found, asks, strict=True):
            for words in terms:
                start, end = document.span(words)
                if any(map(str.isalnum, name := document.text[start:end])):
                    own.append(Ask(name, (start, end), words))
        return asks


def load(
    model: str | os.PathLike[str] | None = None, device: str | torch.device | None = None
) -> Analyzer:
    """The shipped models, with a saved one (a name or a folder) in its role if one is given.

    The device is CUDA if present, otherwise the CPU.
    """
    models: dict[str, Model] = {}
    if model is not None:
        chosen = load_model(model_folder(model), device)
        models[chosen.config.role] = chosen
    for role in get_args(Role):
        if role not in models:
            models[role] = load_model(folders.checkpoints() / DEFAULTS[role], device)
    return Analyzer(**models)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Results hold no cycles, and looking for some among them takes a fifth of a large call."""
    was_running = gc.isenabled()
    if was_running:
        gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _note(document: Document) -> str | None:
    if not document.words:
        return EMPTY
    return None if is_latin(document.text) else NOT_ENGLISH
