"""A verdict with the stretch of the review that it rests on."""

from dataclasses import dataclass
from functools import cached_property

from absa_core.data.examples import Example
from absa_core.results import Word
from absa_core.reviews.findings import Finding


@dataclass(frozen=True)
class Quote:
    row: int
    text: str  # the whole review
    finding: Finding

    @cached_property
    def words(self) -> tuple[Word, ...]:
        assert self.finding.passage is not None
        return self.finding.passage.words(self.text)

    @property
    def excerpt(self) -> str:
        return self.text[slice(*self.finding.quote or (0, 0))]

    def corrected(self, label: str) -> Example:
        """The verdict with its right label, to train on."""
        aspect, kind, span, *_ = self.finding
        if kind == "topic":  # which was judged on one sentence
            return Example(self.excerpt, label, aspect, is_topic=True)
        return Example(self.text, label, aspect if span else None, span)
