"""Training, validation and held-out rows, with no text on two sides."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from absa_core.data.examples import Dataset, Example
from absa_core.errors import DataError

HELD_OUT, VALIDATION = 0.18, 0.12  # shares of the texts
VALIDATION_BESIDE_A_TEST = 0.06  # an official test split means much training data
MAX_HELD_OUT, MAX_VALIDATION = 5_000, 1_000  # texts


@dataclass(frozen=True)
class Split:
    train: tuple[Example, ...]
    validation: tuple[Example, ...]  # chooses the epoch and the temperature
    test: tuple[Example, ...]  # chooses nothing

    @property
    def examples(self) -> tuple[Example, ...]:
        return self.train + self.validation + self.test


def identity(text: str) -> str:
    """Texts that differ only in case, spacing or punctuation are one text."""
    return re.sub(r"[\W_]+", "", text.casefold()) or text


def split(dataset: Dataset, seed: int = 0, train_only: Iterable[str] = ()) -> Split:
    """Official splits are kept, and the rest is drawn. `train_only` texts are never held out."""
    kept = set(map(identity, train_only))
    groups: dict[str, list[Example]] = defaultdict(list)
    for example in dataset.examples:
        groups[identity(example.text)].append(example)

    def official(examples: Sequence[Example]) -> tuple[Example, ...]:
        held = tuple(each for each in examples if identity(each.text) not in kept)
        for each in held:
            groups.pop(identity(each.text), None)
        return held

    test, validation = official(dataset.test), official(dataset.validation)
    texts = len(groups)
    candidates = _evenly({key: rows for key, rows in groups.items() if key not in kept}, seed)

    def draw(share: float, most: int) -> tuple[Example, ...]:
        count = min(max(1, round(share * texts)), most, len(candidates))
        return tuple(each for _ in range(count) for each in groups.pop(candidates.pop()))

    test = test or draw(HELD_OUT, MAX_HELD_OUT)
    share = VALIDATION_BESIDE_A_TEST if dataset.test else VALIDATION
    validation = validation or draw(share, MAX_VALIDATION)
    if not (test and validation):
        raise DataError(
            f"{dataset.name} has too few different texts to hold some out. "
            "Texts that differ only in case or punctuation count as one."
        )
    return Split(tuple(each for rows in groups.values() for each in rows), validation, test)


def _evenly(groups: dict[str, list[Example]], seed: int) -> list[str]:
    """Shuffled so that any tail has each label's share. One text of each label is left out."""
    random = Random(seed)
    counts = Counter(each.label for rows in groups.values() for each in rows)
    by_label = defaultdict(list)
    for key in sorted(groups):
        by_label[min((counts[each.label], each.label) for each in groups[key])].append(key)
    placed = []
    for keys in by_label.values():
        rest = random.sample(keys, len(keys) - 1)
        placed += [((number + 0.5) / len(rest), key) for number, key in enumerate(rest)]
    return [key for _, key in sorted(placed)]
