"""From the labels that people type to the classes of a model."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from absa_core.data.ratings import parse_rating
from absa_core.errors import DataError


def _spellings(**by_polarity: str) -> dict[str, str]:
    return {word: label for label, words in by_polarity.items() for word in words.split(", ")}


_SURE = _spellings(
    negative="negative, neg, negativ, negativo, négatif",
    neutral="neutral, neu, neut, ntr, neutro, neutre",
    positive="positive, pos, positiv, positivo, positif",
    mixed="mixed",
    conflict="conflict, conflicting, conflicted",
    not_mentioned="not mentioned, notmentioned, unmentioned, no mention",
)
# These are polarities among polarities, but also belong to other sets: poor, fair, good.
_LIKELY = _spellings(
    negative="bad, -, unfavorable, unfavourable, 👎",
    neutral="ok, okay",
    positive="good, +, favorable, favourable, 👍",
    mixed="both, mix",
    not_mentioned="none, absent",
)
_SIGNS = {"-1": "negative", "0": "neutral", "1": "positive"}
_DEGREES = ("very", "somewhat", "slightly", "strongly", "extremely", "mostly", "weakly")
_MISSING = frozenset({"", "n/a", "na", "nan", "null", "#n/a", "?"})


def is_polarity(label: str) -> bool:
    return len(label) < 20 and _key(label) in _SURE


def is_missing(label: str) -> bool:
    return label.strip().casefold() in _MISSING


def classes_of(labels: Sequence[tuple[int, str]], unit: str = "Row") -> dict[str, str]:
    """The class of each spelling, given every row's number and label.

    0 and 1 are polarities only beside -1: alone, either could be the good one.
    """
    counts = Counter(label for _, label in labels)
    keys = {label: _key(label) for label in counts}
    known = _SURE | _LIKELY | (_SIGNS if "-1" in keys.values() else {})
    unknown = {label for label, key in keys.items() if key not in known}
    if not unknown:
        return {label: known[key] for label, key in keys.items()}

    def share(words: Iterable[str]) -> float:
        wanted = set(words)
        return sum(counts[label] for label, key in keys.items() if key in wanted) / len(labels)

    has_sides = any(_SURE.get(key) in ("negative", "positive") for key in keys.values())
    is_graded = all(keys[label].partition(" ")[0] in _DEGREES for label in unknown)
    is_scale = {"-2", "2"} <= {*keys.values()}
    if (has_sides and share(known) >= 0.5 and not is_graded) or (
        share(["-1"]) and share(_SIGNS) >= 0.75 and not is_scale
    ):
        number, label = next(each for each in labels if each[1] in unknown)
        others = sum(counts[each] for each in unknown) - 1
        raise DataError(
            f'{unit} {number} has the unknown label "{label.strip()[:60]}". The other labels are '
            "polarities: use negative, neutral, positive, mixed, conflict or not mentioned."
            + (f" Unknown labels after this one: {others:,}." if others else "")
        )
    spelled = one_spelling(counts)
    return {
        label: _SURE.get(key) or (key if parse_rating(label) else spelled[label])
        for label, key in keys.items()
    }


def one_spelling(counts: Counter[str]) -> dict[str, str]:
    """One name for spellings that differ in case or spacing: lower case if seen, else commonest."""

    def folded(name: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())

    chosen: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (not name.islower(), -counts[name])):
        chosen.setdefault(folded(name), " ".join(name.split()))
    return {name: chosen[folded(name)] for name in counts}


def _key(label: str) -> str:
    if rating := parse_rating(label):
        return f"{rating.value + 0:.15g}"
    key = unicodedata.normalize("NFKC", label).casefold().strip().strip(".'\"")
    return " ".join(key.replace("_", " ").replace("-", " ").split()) or key
