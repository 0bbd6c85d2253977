"""Guessing what a table's columns hold, from their names and from their first rows."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from absa_core.data.column_names import KEY_WORDS, NAMES, plain, role_of
from absa_core.data.dates import parse_date
from absa_core.data.labels import is_missing, is_polarity
from absa_core.data.ratings import parse_rating
from absa_core.data.tables import Table
from absa_core.errors import DataError

_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True)
class ReviewColumns:
    text: str
    date: str | None = None
    rating: str | None = None
    group: str | None = None


@dataclass(frozen=True)
class LabelledColumns:
    """`start` and `end` are a term's offsets. `kind` says `term` or `topic` row by row."""

    text: str
    label: str
    aspect: str | None = None
    start: str | None = None
    end: str | None = None
    kind: str | None = None


def guess_review_columns(table: Table, *, text: str | None = None) -> ReviewColumns:
    pool = _Pool(table)
    text = pool.given(text) or pool.text()
    date = pool.named("date", _mostly(_is_date)) or pool.first(_mostly(_is_written_date))
    rating = pool.named("rating", _mostly(_is_rating)) or pool.first(_mostly(_is_scaled_rating))
    group = pool.named("group", _few_values) or pool.first(_are_groups)
    return ReviewColumns(text, date, rating, group)


def guess_labelled_columns(
    table: Table, *, text: str | None = None, label: str | None = None, aspect: str | None = None
) -> LabelledColumns:
    """The columns that are given are kept, and the others guessed. `aspect=""` means none."""
    pool = _Pool(table)
    has_aspects = aspect != ""
    text, label, aspect = pool.given(text), pool.given(label), pool.given(aspect)
    label = label or pool.named("label", _few_values) or pool.first(_mostly(is_polarity))
    text = text or pool.text()
    label = (
        label
        or pool.named("label", lambda _: True)
        or pool.named("rating", _mostly(_is_rating))
        or pool.called("target", "category", "type", "intent", "y", "topic")
        or (pool.unnamed() if len(table.columns) == 2 or not table.has_header else None)
    )
    if label is None:
        raise DataError(
            f'{table.name} has no label column. {table.listing} Name one "label", or choose it.'
        )
    if has_aspects and aspect is None:
        aspect = pool.named("aspect", _mostly(_has_words))
        if aspect is None and not table.has_header:
            aspect = pool.first(_mostly(_is_phrase))
    if aspect is None:
        return LabelledColumns(text, label)
    start, end = pool.named("start", _mostly(_is_offset)), pool.named("end", _mostly(_is_offset))
    kind = pool.named("kind", _mostly(lambda cell: cell.casefold() in ("term", "topic")))
    if not (start and end):
        start = end = None
    return LabelledColumns(text, label, aspect, start, end, kind)


_Test = Callable[[list[str]], bool]


class _Pool:
    """The columns that have no role yet, with their first values. Choosing one takes it out."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._values = {
            name: [cell for row in table.sample if (cell := row.cells[index][:500].strip())]
            for index, name in enumerate(table.columns)
        }

    def given(self, name: str | None) -> str | None:
        return self._take([self._table.columns[self._table.index(name)]] if name else [])

    def called(self, *names: str) -> str | None:
        return self._take([each for name in names for each in self._values if plain(each) == name])

    def named(self, role: str, fits: _Test) -> str | None:
        return self._take([name for name in self._by_name(role) if fits(self._values[name])])

    def first(self, fits: _Test) -> str | None:
        return self._take(
            [name for name, values in self._values.items() if values and fits(values)]
        )

    def unnamed(self) -> str | None:
        """The last column whose name gives it no other role."""
        return self._take([name for name in reversed(self._values) if role_of(name) is None])

    def text(self) -> str:
        """The wordiest column, unless one with a fitting name comes near it."""
        words = {
            name: sum(len(_WORD.findall(cell)) for cell in set(values) if not _is_code(cell))
            for name, values in self._values.items()
        }
        most = max(words.values(), default=0)
        exact = [name for name in self._by_name("text") if role_of(name) == "text"]
        alone = len(self._table.columns) == 1
        prose = [
            name
            for name in sorted(words, key=lambda name: -words[name])
            if words[name]
            and (alone or _is_prose(self._values[name]))
            and role_of(name) in (None, "text")
        ]
        chosen = self._take(
            [name for name in exact if words[name] and plain(name) in NAMES["text"][:5]]
            + [name for name in exact if words[name] * 3 >= most > 0]
            + [name for name in prose if name in self._by_name("text") and words[name] * 3 >= most]
            # A survey's comments can be empty for hundreds of rows.
            + [name for name in exact if not self._values[name] and not prose]
            + prose
            + [name for name in exact if words[name]]
        )
        if chosen is None:
            raise DataError(
                f"{self._table.name} has no column of text. {self._table.listing} "
                'Name the one with the reviews "text", or choose it.'
            )
        return chosen

    def _by_name(self, role: str) -> list[str]:
        spelled = {name: plain(name) for name in self._values}
        exact = [name for usual in NAMES[role] for name in spelled if spelled[name] == usual]
        return exact + [
            name
            for name, spelling in spelled.items()
            if role_of(name) is None
            and KEY_WORDS.get(role, set()) & {*spelling.split()}
            and not {"id", "confidence", "count", "url"} & {*spelling.split()}
        ]

    def _take(self, names: list[str]) -> str | None:
        if not names:
            return None
        self._values.pop(names[0], None)
        return names[0]


def _mostly(fits: Callable[[str], bool]) -> _Test:
    def test(values: list[str]) -> bool:
        known = [value for value in values if not is_missing(value)]
        return sum(map(fits, known)) >= 0.6 * len(known) and (bool(known) or not values)

    return test


def _few_values(values: list[str]) -> bool:
    return bool(values) and len(set(values)) <= max(12, len(values) // 2)


def _are_groups(values: list[str]) -> bool:
    """A few short names, each with several rows, that are not labels or answers of yes and no."""
    names = {value.casefold() for value in values}
    return (
        2 <= len(names) <= min(12, len(values) // 3)
        and all(_is_phrase(name) and not is_polarity(name) for name in names)
        and not names <= {"yes", "no", "true", "false"}
    )


def _is_prose(values: list[str]) -> bool:
    """Names of people and places have two words or so, each with a capital."""
    return sum(" " in cell and not cell.istitle() and not _is_date(cell) for cell in values) > (
        len(values) / 4
    )


def _is_code(cell: str) -> bool:
    return " " not in cell and re.search(r"[\d@]|://", cell) is not None


def _has_words(cell: str) -> bool:
    return _WORD.search(cell) is not None


def _is_phrase(cell: str) -> bool:
    return _has_words(cell) and not _is_code(cell) and len(cell.split()) <= 4


def _is_offset(cell: str) -> bool:
    return re.fullmatch(r"-?\d+(\.0+)?", cell) is not None


def _is_date(cell: str) -> bool:
    return bool(parse_date(cell, day_first=True) or parse_date(cell, day_first=False))


def _is_written_date(cell: str) -> bool:
    """A bare number is a date only under a date's name: it may be an id or a price."""
    return re.fullmatch(r"\d+([.,]\d+)?", cell) is None and _is_date(cell)


def _is_rating(cell: str) -> bool:
    return parse_rating(cell) is not None


def _is_scaled_rating(cell: str) -> bool:
    return _is_rating(cell) and re.search(r"[★⭐]|star|of|/ ?(5|10)$", cell.lower()) is not None
