"""Which of a data set's aspects are terms, and which are topics."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from absa_core.data.examples import Example
from absa_core.models.config import NOT_MENTIONED
from absa_core.text.document import Document
from absa_core.text.mentions import closed_up, find_mentions, phrase, same_aspect
from absa_core.text.words import split_words


class TopicNames:
    """One name for each topic: "Seats" is "seat" if that came first."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._by_form: dict[str, list[str]] = defaultdict(list)
        self._named: dict[str, str] = {}
        for name in known:
            self.add(name)

    def find(self, name: str) -> str | None:
        if closed_up(name) in self._named or not phrase(name):
            return self._named.get(closed_up(name))
        alike = (topic for form in sorted(phrase(name)[0]) for topic in self._by_form.get(form, ()))
        return next((topic for topic in alike if same_aspect(topic, name)), None)

    def add(self, name: str) -> str:
        if not (topic := self.find(name)):
            topic = name
            self._by_form[split_words(name)[0][0]].append(name)
        self._named[closed_up(name)] = topic
        return topic


def as_terms_and_topics(examples: Sequence[Example], names: TopicNames) -> tuple[Example, ...]:
    """An aspect that is not in its text is a topic, and so is one that the source calls one."""
    settled = []
    for each in examples:
        if each.aspect is not None and (
            each.is_topic
            or each.label == NOT_MENTIONED
            or not (each.span or find_mentions(Document(each.text), each.aspect))
        ):
            each = replace(each, aspect=names.add(each.aspect), span=None, is_topic=True)
        settled.append(each)
    return tuple(settled)


def topics_of(examples: Iterable[Example]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.aspect for each in examples if each.is_topic and each.aspect))
