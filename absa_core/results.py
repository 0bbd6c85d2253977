"""What an analysis gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol

CLOSE_CALL = 0.25  # the two likeliest labels are nearer than this
UNKNOWN = "unknown"  # the overall label of a text that the models cannot read


@dataclass(frozen=True, slots=True)
class Word:
    """`contribution` is the word's part of the verdict's score; None if the model has no split."""

    text: str
    start: int
    end: int
    attention: float
    contribution: float | None


class Evidence(Protocol):
    """A verdict's words. A large job mostly wants labels, so each is built only when asked for."""

    def attention(self) -> list[float]: ...

    def words(self, first: int, end: int) -> Sequence[Word]: ...

    def extent(self) -> tuple[int, int]:
        """From the first word's start to the last one's end."""


class GivenWords(NamedTuple):
    given: tuple[Word, ...] = ()

    def attention(self) -> list[float]:
        return [word.attention for word in self.given]

    def words(self, first: int, end: int) -> Sequence[Word]:
        return self.given[first:end]

    def extent(self) -> tuple[int, int]:
        return self.given[0].start, self.given[-1].end


@dataclass(frozen=True)
class Verdict:
    """A label, with the words that it was judged on."""

    label: str
    probabilities: dict[str, float]
    evidence: Evidence = field(repr=False, compare=False)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(self.evidence.words(0, len(self.evidence.attention())))

    @property
    def confidence(self) -> float | None:
        return self.probabilities.get(self.label)

    @property
    def close_call(self) -> str | None:
        """The label that nearly won, if one did."""
        others = [(p, label) for label, p in self.probabilities.items() if label != self.label]
        if self.confidence is None or not others:
            return None
        probability, label = max(others)
        return label if self.confidence - probability < CLOSE_CALL else None

    @property
    def top_word(self) -> Word | None:
        """The word with the most attention."""
        if not (attention := self.evidence.attention()):
            return None
        position = attention.index(max(attention))
        return self.evidence.words(position, position + 1)[0]

    @property
    def span(self) -> tuple[int, int] | None:
        """Where the term stands, if the verdict is on one."""
        return None

    def is_about(self, word: Word) -> bool:
        """Whether the word is part of the term that was judged."""
        return self.span is not None and word.start < self.span[1] and self.span[0] < word.end

    def to_dict(self) -> dict[str, Any]:
        words = [{name: getattr(word, name) for name in Word.__slots__} for word in self.words]
        return {"label": self.label, "probabilities": self.probabilities, "words": words}


@dataclass(frozen=True)
class AspectResult(Verdict):
    aspect: str  # as it was asked for; for a span or a found term, as it stands in the text
    kind: Literal["term", "topic", "unknown"]
    start: int | None = None  # offsets into the text, for a term
    end: int | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        return None if self.start is None or self.end is None else (self.start, self.end)

    def to_dict(self) -> dict[str, Any]:
        where = {"aspect": self.aspect, "kind": self.kind, "start": self.start, "end": self.end}
        return where | super().to_dict()


@dataclass(frozen=True)
class Analysis:
    text: str
    aspects: tuple[AspectResult, ...]
    _overall: Callable[[], Verdict] = field(repr=False, compare=False)
    note: str | None = None  # why the text has no verdicts

    @property
    def overall(self) -> Verdict:
        """Judged when first read, together with the other texts of the same call."""
        return self._overall()

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "note": self.note,
            "overall": self.overall.to_dict(),
            "aspects": [result.to_dict() for result in self.aspects],
        }

    def _repr_html_(self) -> str:
        """In a notebook, an analysis displays as its tinted sentences."""
        from absa_core.charts.sentence import STYLE, analysis_html

        return STYLE + analysis_html(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy carries its overall verdict rather than the model that would give it."""
        return Analysis, (self.text, self.aspects, _Given(self.overall), self.note)


@dataclass(frozen=True)
class _Given:
    verdict: Verdict

    def __call__(self) -> Verdict:
        return self.verdict
