"""What a run asks its model: the labelled rows, absent topics, and what the base already knew."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from importlib.resources import files
from random import Random
from typing import TypeVar

from absa_core.data.examples import Example
from absa_core.judging.aspects import term_at
from absa_core.judging.terms import found_terms
from absa_core.models.batch import Question
from absa_core.models.config import NOT_MENTIONED, Config
from absa_core.models.model import Model
from absa_core.text.document import Document, Range
from absa_core.text.mentions import find_mentions
from absa_core.training.aspects import TopicNames
from absa_core.training.job import Job

T = TypeVar("T")

ABSENT_PER_TEXT, ABSENT_IN_ALL = 6, 200_000  # at most, but never under one for a text
REHEARSED_TEXTS = 2_000  # of the user's, at most
REHEARSED_TOPICS = 3  # for each sentence
REMIXES, REMIX_WORDS, SWAPPED = 3_000, 5_000, 0.2


class Kind(IntEnum):
    LABELLED = 0
    CORRECTION = 1
    ABSENT = 2  # a new topic, on a text that is not labelled with it
    ELSEWHERE = 3  # a new topic, on a sample review
    KNOWN_TERM = 4  # from here on, the base model's answer is the right one
    KNOWN = 5  # a topic, or a whole sentence


class Syllabus:
    """An item is one answer to learn, and the questions that the analyzer would ask to give it.

    That is one question for each mention of a term, or for each sentence that may hold a topic.
    """

    def __init__(
        self, job: Job, config: Config, teacher: Model | None, finder: Model | None
    ) -> None:
        self.passages: list[list[str]] = []
        self.questions: list[Question] = []
        self.firsts: list[int] = []  # each item's first question
        self.kinds: list[Kind] = []
        self.labels: list[int] = []
        self._config, self._random = config, Random(job.settings.seed)
        self._numbers: dict[Range, int] = {}
        self._topics = TopicNames(config.topics)

        by_text: dict[str, list[tuple[Example, Kind]]] = defaultdict(list)
        for rows, kind in ((job.split.train, Kind.LABELLED), (job.corrections, Kind.CORRECTION)):
            for example in rows:
                by_text[example.text].append((example, kind))

        # A topic that the base knows is never presumed absent: the base is asked instead.
        known = teacher.config.topics if teacher else ()
        new = [t for t in job.topics if t not in known] if NOT_MENTIONED in config.labels else []
        rehearsed = self._some(list(by_text), REHEARSED_TEXTS) if teacher else []
        samples = _sample_reviews() if teacher or new else []
        held_out = {each.text for each in job.split.validation + job.split.test}
        samples = [text for text in samples if text not in by_text and text not in held_out]
        found = _terms([*rehearsed, *samples], finder) if teacher else {}

        most = min(ABSENT_PER_TEXT, 1 + ABSENT_IN_ALL // len(by_text))

        for text in [*by_text, *samples]:
            document, self._numbers = Document(text), {}
            if not document.words:
                continue
            said = by_text.get(text, [])
            terms = [term for row in said for term in self._add_row(document, *row)]
            named = {self._topics.find(example.aspect or "") for example, _ in said}
            # A text that is labelled for terms alone says nothing about topics.
            if any(example.is_topic for example, _ in said):
                unlabelled = [topic for topic in new if topic not in named]
                self._add_absent(document, Kind.ABSENT, self._some(unlabelled, most))
            elif not said:
                self._add_absent(document, Kind.ELSEWHERE, self._some(new, 1))
            if text in found and config.role == "aspect":
                others = [t for t in found[text] if all(t[1] <= a or b <= t[0] for a, b in terms)]
                self._add_known(document, others, [t for t in known if t not in named])
            elif text in found and not said:
                for passage in document.passages():
                    self._add(Kind.KNOWN, [Question(self._number(document, passage))])
        if teacher:
            self._add_remixes(teacher.vocabulary.spellings[:REMIX_WORDS])

    def _add_row(self, document: Document, example: Example, kind: Kind) -> list[Range]:
        """Gives the words of its term, if it has one."""
        aspect, label, terms = example.aspect, example.label, []
        if aspect is None:
            whole = document.passages(whole=self._config.whole_text)
            self._add(kind, [Question(self._number(document, part)) for part in whole], label)
            return []
        if not example.is_topic:
            at_span = example.span and term_at(document, *example.span).words
            terms = [at_span] if at_span else find_mentions(document, aspect)
            self._add(kind, [self._about_term(document, term) for term in terms], label)
        # Where a topic's name happens to be in the text, it may be asked for in either way.
        if not example.span and (topic := self._topics.find(aspect)):
            self._add(kind, self._about_topic(document, topic), label)
        return terms

    def _add_absent(self, document: Document, kind: Kind, topics: list[str]) -> None:
        for topic in topics:
            if not find_mentions(document, topic):
                self._add(kind, self._about_topic(document, topic), NOT_MENTIONED)

    def _add_known(self, document: Document, terms: list[Range], topics: list[str]) -> None:
        for term in terms:
            self._add(Kind.KNOWN_TERM, [self._about_term(document, term)])
        for passage in self._some(document.passages(), 5):
            for topic in self._some(topics, REHEARSED_TOPICS):
                self._add(Kind.KNOWN, [Question(self._number(document, passage), topic=topic)])

    def _add_remixes(self, words: Sequence[str]) -> None:
        """Known terms in joined sentences with some words swapped at random.

        The base knows many more words than the rehearsed texts have, and these keep them in use.
        """
        kinds = zip(self.firsts, self.kinds, strict=True)
        known = [self.questions[first] for first, kind in kinds if kind == Kind.KNOWN_TERM]
        random = self._random
        for _ in range(REMIXES if known and words else 0):
            one, other = random.choices(known, k=2)
            left = [*self.passages[one.passage][: max(one.end, 30)]]
            if left[-1] in ".!?" and len(left) > one.end:
                left.pop()
            left.append(random.choice(("but", "and", ",", "with")))
            joined = left + self.passages[other.passage][: max(other.end, 30)]
            self.passages.append(
                [random.choice(words) if random.random() < SWAPPED else word for word in joined]
            )
            for term, shift in ((one, 0), (other, len(left))):
                asked = Question(len(self.passages) - 1, term.start + shift, term.end + shift)
                self._add(Kind.KNOWN_TERM, [asked])

    def _about_term(self, document: Document, term: Range) -> Question:
        passage = document.around(term, next_sentence=self._config.next_sentence)
        return Question(self._number(document, passage), term[0] - passage[0], term[1] - passage[0])

    def _about_topic(self, document: Document, topic: str) -> list[Question]:
        return [Question(self._number(document, p), topic=topic) for p in document.passages()]

    def _number(self, document: Document, passage: Range) -> int:
        if passage not in self._numbers:
            self._numbers[passage] = len(self.passages)
            self.passages.append(document.words[slice(*passage)])
        return self._numbers[passage]

    def _add(self, kind: Kind, questions: list[Question], label: str | None = None) -> None:
        self.firsts.append(len(self.questions))
        self.questions += questions
        self.kinds.append(kind)
        self.labels.append(0 if label is None else self._config.labels.index(label))

    def _some(self, items: list[T], most: int) -> list[T]:
        return items if len(items) <= most else self._random.sample(items, most)


def _sample_reviews() -> list[str]:
    path = files("absa_core.data").joinpath("shipped", "sample_reviews.csv")
    with path.open(encoding="utf-8") as file:
        return [row["review"] for row in csv.DictReader(file)]


def _terms(texts: Sequence[str], finder: Model | None) -> dict[str, list[Range]]:
    """The terms in the first few sentences of each text."""
    if not finder:
        return {text: [] for text in texts}
    return dict(zip(texts, found_terms(finder, list(map(Document, texts)), 5), strict=True))
