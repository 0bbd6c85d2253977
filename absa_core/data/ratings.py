"""Ratings as people write them: 4, 4,5, 4/5, "4 out of 5 stars", ★★★★☆, FOUR."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

_NUMBER = r"\d{1,9}(?:[.,]\d{1,2}|\.\d+)?(?:e[-+]?\d{1,2})?"
_WRITTEN = re.compile(
    rf"(?:rated |rating:? )?(?P<value>[-+]?{_NUMBER})(?:[ -]?(?:stars?|points?|[★⭐*]))?"
    rf"(?: ?(?:/|out of|of) ?(?P<scale>{_NUMBER})(?: (?:stars?|points?|bubbles))?"
    r"| ?(?P<percent>%)"
    r"| ?[-–=:(] ?[^\W\d][^\d]*)?"  # 5 - Excellent
)
_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_WORD = re.compile(rf"\b({'|'.join(_WORDS)})\b")
_STARS = re.compile(r"[★⭐*]+☆*|☆+")


class Rating(NamedTuple):
    value: float
    scale: float | None  # the 5 of "4/5"


@dataclass(frozen=True)
class Ratings:
    values: tuple[float | None, ...]  # None for an empty or unreadable cell
    unreadable: tuple[int, ...]  # the rows with something that is not a rating


def parse_rating(cell: str) -> Rating | None:
    if len(cell) > 60:
        return None
    text = unicodedata.normalize("NFKC", cell).casefold().replace("\ufe0f", "").replace("−", "-")
    text = _WORD.sub(lambda word: str(_WORDS.index(word[1])), " ".join(text.split()))
    if _STARS.fullmatch(text):
        return Rating(len(text.rstrip("☆")), len(text) if "☆" in text else None)
    if not (match := _WRITTEN.fullmatch(text)):
        return None
    value = float(match["value"].replace(",", "."))
    if not (match["scale"] or match["percent"]):
        return Rating(value, None) if abs(value) < 1e9 else None
    scale = float((match["scale"] or "100").replace(",", "."))
    return Rating(value, scale) if scale > 0 and 0 <= value <= scale else None


def read_ratings(cells: Iterable[tuple[int, str]]) -> Ratings:
    """A column's ratings, from `Table.cells`. 8/10 among ratings out of 5 becomes 4."""
    ratings, unreadable = [], []
    for number, cell in cells:
        ratings.append(rating := parse_rating(cell))
        if rating is None and cell.strip():
            unreadable.append(number)
    scales = Counter(rating.scale for rating in ratings if rating and rating.scale)
    bare = [rating.value for rating in ratings if rating and not rating.scale]
    if bare:
        scales[next((top for top in (5, 10) if max(bare) <= top), 100)] += len(bare)
    usual = max(scales, key=lambda scale: scales[scale], default=5)
    values = (
        None if each is None else each.value * usual / each.scale if each.scale else each.value
        for each in ratings
    )
    return Ratings(tuple(values), tuple(unreadable))
