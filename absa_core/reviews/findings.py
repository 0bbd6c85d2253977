"""What is kept of a review once it has been judged: far less than an `Analysis`."""

from collections import Counter
from typing import NamedTuple

from absa_core.data.tables import Row
from absa_core.reviews.passages import Passage

# A review's note. All but the last stand in place of verdicts.
EMPTY = "empty"
NO_ASPECT = "no aspect found"
TOO_LONG = "too long to analyse"
NOT_ENGLISH = "not in English"
NOT_REACHED = "not analysed before the stop"
GARBLED = "has unreadable characters"


class Finding(NamedTuple):
    aspect: str
    kind: str  # term, topic, unknown or overall
    span: tuple[int, int] | None
    label: str
    probabilities: dict[str, float]
    evidence: str | None  # the word with the most attention
    quote: tuple[int, int] | None  # where the words that it was judged on stand
    passage: Passage | None  # kept only where quotes are wanted


class Review(NamedTuple):
    row: Row
    findings: tuple[Finding, ...] = ()
    note: str | None = None

    @property
    def was_judged(self) -> bool:
        return self.note in (None, NO_ASPECT, GARBLED)


def account(notes: Counter[str | None]) -> str:
    """Such as "7 reviews (empty: 1; no aspect found: 2)", from a count of all their notes."""
    flagged = "; ".join(f"{note}: {count:,}" for note, count in notes.most_common() if note)
    return reviews_in_words(notes.total()) + (f" ({flagged})" if flagged else "")


def reviews_in_words(count: int) -> str:
    return f"{count:,} review{'s' * (count != 1)}"
