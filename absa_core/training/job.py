"""A run's data and settings, checked before any training starts. This needs no torch."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from absa_core.data.examples import Dataset, Example, in_order
from absa_core.data.labelled import check_trainable
from absa_core.errors import DataError, InputError, ModelError
from absa_core.models import catalogue
from absa_core.models.config import NOT_MENTIONED, Config, Role
from absa_core.text.document import MAX_CHARACTERS
from absa_core.text.mentions import phrase
from absa_core.text.words import is_latin
from absa_core.training.aspects import TopicNames, as_terms_and_topics, topics_of
from absa_core.training.settings import PRESETS, SHIPPED_TABLE, Preset, Settings
from absa_core.training.split import Split, identity, split
from absa_core.training.vectors import check_vector_file

MAX_TOPICS = 500
METHOD = 1  # raise it when the same job would give another model, so that old runs are not reused


@dataclass(frozen=True)
class Job:
    data: str  # the data set's name
    role: Role
    split: Split
    corrections: tuple[Example, ...]  # trained on, and in none of the splits
    settings: Settings
    base: str  # the model that is fine-tuned, or else the one to compare with
    probe: Example  # its attention is recorded after each epoch
    key: str  # equal for equal data, settings, seed and base weights

    @property
    def recipe(self) -> Preset:
        return self.settings.recipe(len(self.split.train))

    @cached_property
    def topics(self) -> tuple[str, ...]:
        return topics_of(self.split.examples + self.corrections)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return in_order(each.label for each in self.split.examples + self.corrections)


def plan(
    dataset: Dataset,
    settings: Settings,
    corrections: Sequence[Example] = (),
    probe: tuple[str, str] | None = None,
) -> Job:
    """`probe` is a text and an aspect. Corrections that do not fit the data are left aside."""
    check_trainable(dataset)
    role: Role = "aspect" if dataset.has_aspects else "overall"
    if PRESETS[settings.preset].role not in (None, role):
        needs = "without" if dataset.has_aspects else "with"
        raise InputError(
            f"The preset “{settings.preset}” needs data {needs} aspects, unlike {dataset.name}."
        )
    base = settings.base or catalogue.DEFAULTS[role]
    described = catalogue.read_description(catalogue.model_folder(base))
    if described.config.role != role:
        raise ModelError(
            f"“{base}” cannot learn from {dataset.name}, which has "
            f"{'aspects' if dataset.has_aspects else 'no aspects'}. Choose another base model."
        )
    some = dataset.examples[:: len(dataset.examples) // 200 + 1]
    if 2 * sum(is_latin(each.text) for each in some) < len(some):
        raise DataError(f"The models read English, and {dataset.name} is mostly in another script.")
    corrections = fitting_corrections(corrections, dataset)
    _check_examples([*dataset.examples, *corrections], dataset.name)

    names = TopicNames(described.config.topics)
    drawn = split(dataset, settings.seed, train_only=(each.text for each in corrections))
    train, validation, test = (
        as_terms_and_topics(rows, names) for rows in (drawn.train, drawn.validation, drawn.test)
    )
    corrections = as_terms_and_topics(_respelled(corrections, names, described.config), names)
    corrected = {(identity(c.text), c.aspect, span) for c in corrections for span in (c.span, None)}
    train = tuple(e for e in train if (identity(e.text), e.aspect, e.span) not in corrected)
    rows = Split(train, validation, test)

    sources = [described.checksums]
    if file := settings.vector_file:
        sources.append({"vectors": check_vector_file(file, settings.recipe(1).word_size)})
    words = settings.words == SHIPPED_TABLE
    same = (METHOD, rows, corrections, settings.recipe(len(train)), words, settings.seed, sources)
    key = hashlib.sha256(ascii(same).encode()).hexdigest()

    job = Job(dataset.name, role, rows, corrections, settings, base, _probe(rows, probe), key)
    if len(job.topics) > MAX_TOPICS:
        raise DataError(
            f"{dataset.name} has {len(job.topics):,} aspects that are not in their text, such as "
            f"“{job.topics[-1][:60]}”. Each would become a topic, and the limit is {MAX_TOPICS}. "
            "Is the right column chosen as the aspect?"
        )
    return job


def fitting_corrections(corrections: Sequence[Example], dataset: Dataset) -> list[Example]:
    """Those of the data's kind (aspect or whole text) whose label the new model will have."""
    labels = {*dataset.labels, *[NOT_MENTIONED] * dataset.has_aspects}
    return [
        each
        for each in corrections
        if (each.aspect is not None) == dataset.has_aspects and each.label in labels
    ]


def free_name(wanted: str) -> str:
    """A model's name that starts like this one and is not taken."""
    stem = re.sub(r"[\W_]+", "-", wanted)[:48].strip("-") or "model"
    taken = {name.casefold() for name in catalogue.model_names()}
    return next(name for n in count(1) if (name := f"{stem}-{n}").casefold() not in taken)


def _check_examples(examples: Sequence[Example], name: str) -> None:
    for each in examples:
        if len(each.text) > MAX_CHARACTERS:
            raise DataError(
                f"The text “{each.text[:40]}…” in {name} has {len(each.text):,} characters, "
                f"and the limit is {MAX_CHARACTERS:,}."
            )
        if each.aspect is not None and not each.span and not 0 < len(phrase(each.aspect)) <= 30:
            raise DataError(
                f"The aspect “{each.aspect[:60]}” of “{each.text[:40]}” in {name} must have from "
                "1 to 30 words. Is the right column chosen as the aspect?"
            )


def _respelled(corrections: Sequence[Example], names: TopicNames, base: Config) -> list[Example]:
    """A correction of the topic "cost" was made on a verdict about "price"."""
    synonyms = TopicNames(base.synonyms)
    respelled = []
    for each in corrections:
        is_new = each.is_topic and not names.find(each.aspect or "")
        if is_new and (synonym := synonyms.find(each.aspect or "")):
            each = replace(each, aspect=base.synonyms[synonym])
        respelled.append(each)
    return respelled


def _probe(rows: Split, typed: tuple[str, str] | None) -> Example:
    """By default a validation text of a readable length, best one whose aspects disagree."""
    if typed and typed[0].strip():
        aspect = None if rows.validation[0].aspect is None else typed[1].strip()
        if aspect is not None and not phrase(aspect):
            raise InputError("Give the probe sentence an aspect: a word of it, or a topic.")
        probe = Example(typed[0], "", aspect)
        [probe] = as_terms_and_topics([probe], TopicNames(topics_of(rows.examples)))
        return probe
    said = {(each.text, each.label) for each in rows.validation}
    return min(
        rows.validation,
        key=lambda each: (
            not ((each.text, "positive") in said and (each.text, "negative") in said),
            abs(len(each.text) - 65),
        ),
    )
