"""The teacher's labels, moved from character offsets onto words."""

import json
import lzma
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

from absa_core.models.config import MIXED, NOT_MENTIONED, POLARITIES
from absa_core.text.document import Document, Range

Record = dict[str, Any]  # one line of labels.jsonl.xz; docs/teacher.md gives the keys

ASPECT_LABELS = (*POLARITIES, NOT_MENTIONED)
OVERALL_LABELS = (*POLARITIES, MIXED)
NO_GOLD = -1
_GOLD = {label: i for labels in (ASPECT_LABELS, OVERALL_LABELS) for i, label in enumerate(labels)}


class Target(NamedTuple):
    """What the teacher says of one term, topic or sentence."""

    logits: Sequence[float]
    gold: int = NO_GOLD
    evidence: Sequence[tuple[int, float]] = ()  # word position, weight
    start: int = 0  # a term's words
    end: int = 0

    @property
    def label(self) -> int:
        return self.gold if self.gold != NO_GOLD else self.logits.index(max(self.logits))

    def moved(self, to: Sequence[int]) -> "Target":
        """After a rewrite that put word `i` at `to[i]`."""
        span = (to[self.start], to[self.end - 1] + 1) if self.end else (0, 0)
        return Target(self.logits, self.gold, [(to[i], w) for i, w in self.evidence], *span)


@dataclass(slots=True)
class Line:
    """A sentence with its labels. None means "not known", where empty means "there are none"."""

    words: list[str]
    origin: str
    terms: list[Target] = field(default_factory=list)
    topics: dict[str, Target] | None = None
    overall: Target | None = None
    spans: list[Range] | None = None

    def rewritten(self, words: list[str], to: Sequence[int]) -> "Line":
        """The same labels on other words, in which word `i` stands at `to[i]`."""
        return replace(
            self,
            words=words,
            terms=[term.moved(to) for term in self.terms],
            topics=self.topics and {name: t.moved(to) for name, t in self.topics.items()},
            overall=self.overall and self.overall.moved(to),
            spans=self.spans and [(to[start], to[end - 1] + 1) for start, end in self.spans],
        )


def read_records(path: Path) -> Iterator[Record]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def sentence_key(text: str) -> str:
    """Two sentences are the same if their lower-cased letters and digits are."""
    return re.sub(r"[\W_]", "", text.lower())


def to_line(record: Record) -> Line:
    document = Document(record["text"])
    words, locate = document.words, document.locate

    def target(said: Record) -> Target:
        evidence = [
            (min(locate(start, end)[0], len(words) - 1), weight)
            for start, end, weight in said["evidence"]
        ]
        span = locate(said["start"], said["end"]) if "start" in said else ()
        return Target(said["logits"], _GOLD.get(said.get("gold", ""), NO_GOLD), evidence, *span)

    terms = [term for term in map(target, record["terms"]) if term.end > term.start]
    spans = record.get("spans", [(term["start"], term["end"]) for term in record["terms"]])
    return Line(
        list(map(intern, words)),
        record["origin"],
        terms,
        {name: target(said) for name, said in record["topics"].items()},
        target(record["overall"]),
        spans and [(a, b) for a, b in (locate(*span) for span in spans) if b > a],
    )
