"""Dates as people and their programs write them. A time of day is dropped."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from absa_core.errors import DataError

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_TIME = r"(?:[t ,]+(?:at )?\d{1,2}[:.]\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/. 年]+(\d\d?)(?:[-/. 月]+(\d\d?)[日.]?)?{_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)[-/. ]+(\d\d?)[-/., ]+(\d{{4}}|\d\d){_TIME}")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)(?:t?\d{6}z?)?")
_CLOCK = re.compile(
    r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:gmt|utc)?[-+]\d\d:?\d\d)?"
)


class AmbiguousDateError(DataError):
    """No date in the column tells whether day or month is first. Ask, then pass `day_first`."""

    def __init__(self, row: int, value: str) -> None:
        super().__init__(row, value)
        self.row, self.value = row, value

    def __str__(self) -> str:
        return (
            f'Row {self.row}: "{self.value}" could have the day first or the month first. '
            "Say which, or write dates as 2024-03-31."
        )


@dataclass(frozen=True)
class Dates:
    values: tuple[date | None, ...]  # None for an empty or unreadable cell
    unreadable: tuple[int, ...]  # the rows with something that is not a date


def read_dates(cells: Iterable[tuple[int, str]], *, day_first: bool | None = None) -> Dates:
    """A column's dates, from `Table.cells`. One 31/03/2024 settles the order for all of them."""
    rows = list(cells)
    if day_first is None:
        day_first = _is_day_first(rows)
    values = tuple(parse_date(cell, day_first=day_first) for _, cell in rows)
    pairs = zip(rows, values, strict=True)
    return Dates(values, tuple(n for (n, cell), value in pairs if cell.strip() and value is None))


def parse_date(cell: str, *, day_first: bool) -> date | None:
    """0001-01-01 and 9999-12-31 are how databases say that there is no date."""
    day = _parse(_tidy(cell), day_first)
    return day if day and 1900 < day.year < 2200 else None


def _parse(text: str, day_first: bool) -> date | None:
    try:
        if match := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
            return date(int(match[1]), int(match[2]), int(match[3] or 1))
        if match := _YEAR_LAST.fullmatch(text):
            day, month = (match[1], match[2]) if day_first else (match[2], match[1])
            return date(_year(match[3]), int(month), int(day))
        if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", text):  # a spreadsheet's count of days
            return date(1899, 12, 30) + timedelta(days=int(text[:5]))
        if re.fullmatch(r"1\d{9}(\d{3})?(\.\d+)?", text):  # Unix time, in seconds or thousandths
            return date(1970, 1, 1) + timedelta(seconds=int(text[:10]))
        return _with_month_name(text)
    except ValueError:
        return None


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).lower().split()) if len(cell) < 100 else ""


def _year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) == 4 else year + (2000 if year < 70 else 1900)


def _with_month_name(text: str) -> date | None:
    text = _CLOCK.sub(" ", text)
    months = [
        number
        for word in re.findall(r"[a-z]{3,}", text)
        for number, name in enumerate(_MONTHS, start=1)
        if name.startswith(word)
    ]
    if len(months) != 1:
        return None
    match re.findall(r"\d+", text):
        case [year] if len(year) == 4:
            return date(int(year), months[0], 1)
        case [year, day] if len(year) == 4 and len(day) <= 2:
            return date(int(year), months[0], int(day))
        case [day, year] if len(year) in (2, 4) and len(day) <= 2:
            return date(_year(year), months[0], int(day))
    return None


def _is_day_first(rows: list[tuple[int, str]]) -> bool:
    first_seen: dict[tuple[bool, bool], tuple[int, str]] = {}
    for number, cell in rows:
        if _YEAR_LAST.fullmatch(_tidy(cell)):
            one, other = parse_date(cell, day_first=True), parse_date(cell, day_first=False)
            if one != other:
                first_seen.setdefault((bool(one), bool(other)), (number, cell.strip()))
    day, month = first_seen.get((True, False)), first_seen.get((False, True))
    if day and month:
        raise DataError(
            f'The dates are in two orders: row {day[0]} has the day first ("{day[1]}") and '
            f'row {month[0]} the month ("{month[1]}"). Write them all as 2024-03-31.'
        )
    if not day and not month and (True, True) in first_seen:
        raise AmbiguousDateError(*first_seen[True, True])
    return month is None
