"""A model in words, for the Models page and `absa models`."""

from dataclasses import asdict

from absa_core.models.catalogue import Description
from absa_core.models.config import Role

JOBS: dict[Role, str] = {
    "aspect": "judges aspects",
    "overall": "labels whole texts",
    "finder": "finds terms",
}
_IN_FACTS = ("labels", "topics", "topic_sets", "synonyms")


def facts(description: Description) -> dict[str, str]:
    """By heading, without those that the card leaves empty."""
    config, card = description.config, description.card
    said = {
        "Job": f"It {JOBS[config.role]}.",
        "Labels": ", ".join(config.labels),
        "Topics": ", ".join(config.topics),
        "Data": card.data,
        "Terms of use": card.terms_of_use,
    }
    return {heading: text for heading, text in said.items() if text}


def settings(description: Description) -> dict[str, str]:
    """The network's, then those that it was trained with."""
    network = {k: v for k, v in asdict(description.config).items() if k not in _IN_FACTS}
    every = network | description.card.settings
    return {name.replace("_", " "): _in_words(value) for name, value in every.items()}


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {_in_words(each)}" for name, each in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
