"""The words behind a verdict, kept as the network's numbers until someone asks."""

from typing import NamedTuple

from absa_core.models.model import Answer
from absa_core.results import Word
from absa_core.text.document import Document, Range


class PassageEvidence(NamedTuple):
    """A word's contribution is its part of the label's logit less its part of the mean logit."""

    document: Document
    passage: Range
    answer: Answer
    label: int
    rivals: list[int]  # the labels that were open to the model, the chosen one among them
    weight: float = 1.0

    def attention(self) -> list[float]:
        first, end = self.passage
        weights: list[float] = self.answer.attention[: end - first, self.answer.column].tolist()
        return weights if self.weight == 1 else [self.weight * each for each in weights]

    def words(self, first: int, end: int) -> list[Word]:
        document, (offset, _), (_, column, attention, shares), label, rivals, weight = self
        weights = attention[first:end, column].tolist()
        parts = [None] * len(weights) if shares is None else shares[first:end, column].tolist()
        where = slice(offset + first, offset + end)
        return [
            Word(
                document.text[start:stop],
                start,
                stop,
                weight * looked,
                part and weight * (part[label] - sum([part[i] for i in rivals]) / len(rivals)),
            )
            for start, stop, looked, part in zip(
                document.starts[where], document.ends[where], weights, parts, strict=True
            )
        ]

    def extent(self) -> tuple[int, int]:
        return self.document.span(self.passage)


class TextEvidence(NamedTuple):
    """Passages that follow each other from the start of a text."""

    parts: list[PassageEvidence]

    def attention(self) -> list[float]:
        return [weight for part in self.parts for weight in part.attention()]

    def words(self, first: int, end: int) -> list[Word]:
        words = []
        for part in self.parts:
            start, stop = part.passage
            if start < end and first < stop:
                words += part.words(max(first, start) - start, min(end, stop) - start)
        return words

    def extent(self) -> tuple[int, int]:
        return self.parts[0].extent()[0], self.parts[-1].extent()[1]
