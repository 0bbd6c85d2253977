"""Which topic of a model a name stands for."""

from collections.abc import Iterable
from functools import lru_cache

from absa_core.errors import InputError
from absa_core.models.config import Config
from absa_core.text.mentions import same_aspect


class Topics:
    def __init__(self, config: Config) -> None:
        self.names = config.topics
        self.sets = config.topic_sets
        # A topic's own name comes first, so a user's topic "staff" is no longer "service".
        self._known = [*((topic, topic) for topic in config.topics), *config.synonyms.items()]
        self.named = lru_cache(maxsize=4096)(self._named)

    def resolve(self, topics: str | Iterable[str]) -> list[tuple[str, str]]:
        """Each name asked for with its topic. A set's name stands for all of its topics."""
        resolved: dict[str, str] = {}
        for name in [topics] if isinstance(topics, str) else topics:
            if not isinstance(name, str):
                raise InputError(f"A topic is a name, not {name!r}.")
            if topic := self.named(name):
                resolved[name] = topic
            elif members := self.sets.get(name.strip().casefold()):
                resolved |= {topic: topic for topic in members}
            else:
                raise InputError(
                    f"“{name}” is not a topic of this model. Topics: "
                    f"{', '.join(self.names) or 'none'}. Sets: {', '.join(self.sets) or 'none'}. "
                    "To look for the word itself, give it as an aspect."
                )
        return list(resolved.items())

    def _named(self, name: str) -> str | None:
        return next((topic for known, topic in self._known if same_aspect(known, name)), None)
