"""Labelled examples, whatever file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

POLARITIES = ("negative", "neutral", "positive", "mixed", "conflict", "not_mentioned")


@dataclass(frozen=True, slots=True)
class Example:
    """A text and its label: for the whole text, or for one aspect of it.

    `span` is the aspect's place in `text`, where the source gives one. `is_topic` is true where
    the source says that the aspect is a category, even if its name occurs in the text.
    """

    text: str
    label: str
    aspect: str | None = None
    span: tuple[int, int] | None = None
    is_topic: bool = False


@dataclass(frozen=True)
class LeftOut:
    """The rows (or lines) of the source that gave no example, for one reason."""

    reason: str
    rows: tuple[int, ...]

    @property
    def count(self) -> int:
        return len(self.rows)

    def __str__(self) -> str:
        shown = ", ".join(map(str, self.rows[:5])) + (", …" if self.count > 5 else "")
        return f"{self.count:,} left out: {self.reason} (row{'s' * (self.count > 1)} {shown})"


@dataclass(frozen=True)
class Dataset:
    """Examples to train on, and the source's official splits where it has them."""

    name: str
    examples: tuple[Example, ...]
    test: tuple[Example, ...] = ()
    validation: tuple[Example, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The classes of all splits: polarities from negative up, numbers by value, else A to Z."""
        splits = (self.examples, self.validation, self.test)
        return in_order(example.label for split in splits for example in split)

    @cached_property
    def has_aspects(self) -> bool:
        return any(example.aspect is not None for example in self.examples)


def in_order(labels: Iterable[str]) -> tuple[str, ...]:
    """The distinct labels, in the order that a chart's axis should have."""

    def place(label: str) -> tuple[int, int, str]:
        if label in POLARITIES:
            return 0, POLARITIES.index(label), label
        if label.removeprefix("-").isdecimal() and len(label) < 10:
            return 1, int(label), label
        return 2, 0, label

    return tuple(sorted(set(labels), key=place))
