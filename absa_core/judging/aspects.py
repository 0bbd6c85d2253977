"""Terms and topics: deciding what an aspect is, and judging many of them in one go."""

from collections.abc import Sequence
from typing import NamedTuple

from absa_core.errors import InputError
from absa_core.judging.evidence import PassageEvidence
from absa_core.judging.topics import Topics
from absa_core.models.batch import Question
from absa_core.models.config import NOT_MENTIONED
from absa_core.models.model import Answer, Model
from absa_core.results import AspectResult, GivenWords
from absa_core.text.document import Document, Range
from absa_core.text.mentions import find_mentions

Aspect = str | tuple[int, int]


class Ask(NamedTuple):
    """A term (with `span` and `words`), a topic, or with neither something unknown."""

    name: str
    span: tuple[int, int] | None = None
    words: Range | None = None
    topic: str | None = None


def term_at(document: Document, start: int, end: int) -> Ask:
    first, stop = document.locate(start, end)
    if first >= stop:
        raise InputError(f"The span ({start}, {end}) holds no word.")
    return Ask(document.text[start:end], (start, end), (first, stop))


def interpret(document: Document, aspect: Aspect, topics: Topics, *, terms: bool) -> list[Ask]:
    """A span is that span; a string is its mentions, else the topic it names, else unknown."""
    if not isinstance(aspect, str):
        ask = term_at(document, *aspect)
        return [ask if terms else Ask(ask.name, topic=topics.named(ask.name))]
    if terms and (mentions := find_mentions(document, aspect)):
        return [Ask(aspect, document.span(words), words) for words in mentions]
    return [Ask(aspect, topic=topics.named(aspect))]


def unknown(name: str) -> AspectResult:
    return AspectResult(NOT_MENTIONED, {}, GivenWords(), name, "unknown")


def judge_aspects(
    model: Model, documents: Sequence[Document], asks: Sequence[Sequence[Ask]]
) -> list[tuple[AspectResult, ...]]:
    passages: list[list[str]] = []
    questions: list[Question] = []
    judged_on: list[Sequence[Range]] = []  # for each ask
    next_sentence = model.config.next_sentence
    for document, own in zip(documents, asks, strict=True):
        numbers: dict[Range, int] = {}  # a passage is sent once for all its aspects
        sentences = document.passages() if any(ask.topic for ask in own) else []
        for _, _, words, topic in own:
            if words:
                ranges = [document.around(words, next_sentence=next_sentence)]
            else:
                ranges = sentences if topic else []
            judged_on.append(ranges)
            for passage in ranges:
                first, end = passage
                number = numbers.setdefault(passage, len(passages))
                if number == len(passages):
                    passages.append(document.words[first:end])
                if words:
                    questions.append(Question(number, words[0] - first, words[1] - first))
                else:
                    questions.append(Question(number, topic=topic or ""))

    answers, places = iter(model.answer(passages, questions)), iter(judged_on)
    reader = _Reader(model.config.labels)
    results = []
    for document, own in zip(documents, asks, strict=True):
        found = []
        for ask in own:
            answered = [(passage, next(answers)) for passage in next(places)]
            if ask.span:
                found.append(reader.term(document, ask.name, ask.span, *answered[0]))
            elif ask.topic:
                found += reader.topic(document, ask.name, answered)
            else:
                found.append(unknown(ask.name))
        results.append(tuple(found))
    return results


class _Reader:
    """Turns a model's answers into results."""

    def __init__(self, labels: tuple[str, ...]) -> None:
        self.labels = labels
        self.every = list(range(len(labels)))
        self.absent = labels.index(NOT_MENTIONED) if NOT_MENTIONED in labels else None
        self.for_terms = [i for i in self.every if i != self.absent]

    def term(
        self, document: Document, name: str, span: tuple[int, int], passage: Range, answer: Answer
    ) -> AspectResult:
        row, labels = answer.probabilities, self.labels
        best = row.index(max(row))
        words = PassageEvidence(document, passage, answer, best, self.for_terms)
        probabilities = {labels[i]: row[i] for i in self.for_terms}
        return AspectResult(labels[best], probabilities, words, name, "term", *span)

    def topic(
        self, document: Document, name: str, answered: list[tuple[Range, Answer]]
    ) -> list[AspectResult]:
        """One result for each sentence that mentions it, or else the nearest miss."""
        if (absent := self.absent) is not None:
            answered = [
                pair
                for pair in answered
                if pair[1].probabilities[absent] < max(pair[1].probabilities)
            ] or [min(answered, key=lambda pair: pair[1].probabilities[absent])]
        results = []
        for passage, answer in answered:
            row = answer.probabilities
            best = row.index(max(row))
            words = PassageEvidence(document, passage, answer, best, self.every)
            probabilities = dict(zip(self.labels, row, strict=True))
            results.append(AspectResult(self.labels[best], probabilities, words, name, "topic"))
        return results
