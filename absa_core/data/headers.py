"""Finding a table's column names among titles, blank rows and the extra rows of survey exports."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import median_low

from absa_core.data.column_names import names_a_text, plain, role_of
from absa_core.data.labels import is_polarity
from absa_core.data.records import Record

_DEEPEST = 30
_VALUE = re.compile(r"[-+]?\d[\d\s.,:/TZ+-]*")
_SURVEYMONKEY = ("Open-Ended Response", "Response")


@dataclass(frozen=True)
class Header:
    names: list[str] | None  # None: the table begins with data
    first: int  # the index of the table's first record; titles lie above it
    body: int  # the index of its first record of data


def find_header(records: Sequence[Record], has_header: bool | None = None) -> Header:
    """`records` are the first that are not blank. `has_header` overrules the guess."""
    if has_header is False:
        return Header(None, 0, 0)
    if survey := _qualtrics(records) or _surveymonkey(records):
        return survey
    first, is_named = _first_of_table(records)
    if has_header or is_named or _reads_as_names(records[first], records[first + 1 :]):
        return Header(records[first].cells, first, first + 1)
    # Without names to go by, only a blank row or a missing separator tells a title from data.
    titled = first > 0 and (
        records[first].number > records[first - 1].number + 1
        or len(records[first - 1].cells) == 1 < len(records[first].cells)
    )
    return Header(None, first * titled, first * titled)


def is_totals(record: Record) -> bool:
    """The word "Total" and nothing else but numbers, as a spreadsheet puts below a table."""
    first, *others = [cell.strip() for cell in record.cells if cell.strip()] or [""]
    return (
        first.casefold().rstrip(":") in ("total", "totals", "grand total", "sum")
        and bool(others)
        and all(_VALUE.fullmatch(cell) for cell in others)
    )


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Names that can be told apart: an empty one is `Column 3`, a second `review` `review (2)`."""
    result: dict[str, str] = {}
    copies: dict[str, int] = {}
    for place, name in enumerate(names, start=1):
        candidate = base = " ".join(name.split()) or f"Column {place}"
        while candidate.casefold() in result:
            copies[base] = copies.get(base, 1) + 1
            candidate = f"{base} ({copies[base]})"
        result[candidate.casefold()] = candidate
    return tuple(result.values())


def _first_of_table(records: Sequence[Record]) -> tuple[int, bool]:
    """Where the table starts, and whether that row holds names that people use."""
    usual = median_low(record.filled for record in records)
    one_column = max(record.filled for record in records) == 1 and len(records[0].cells) == 1
    known: dict[int, int] = {}
    fullest = 0
    for index, record in enumerate(records[:_DEEPEST]):
        after_gap = index > 0 and record.number > records[index - 1].number + 1
        has_text = any(map(names_a_text, record.cells))
        if one_column:
            if has_text and (index == 0 or (after_gap and index <= 2)):
                known[index] = index + 1
        # Whatever lies above a header is sparser than it, or set off by a blank row.
        elif record.filled > fullest or (after_gap and has_text and index <= 8):
            names = sum(role_of(cell) is not None for cell in record.cells)
            has_values = any(_VALUE.fullmatch(cell.strip()) for cell in record.cells)
            is_title = record.filled == 1 < usual and not _is_indexed(record)
            if names > has_values and not is_title:
                known[index] = names
        fullest = max(fullest, record.filled)
    if known:
        return max(known, key=lambda index: known[index]), True
    for index in range(1, min(len(records), 9)):
        after_gap = records[index].number > records[index - 1].number + 1
        if after_gap and records[index].filled > max(above.filled for above in records[:index]):
            return index, False
    full = (i for i, record in enumerate(records) if record.filled * 2 > usual)
    return next(full, 0), False


def _is_indexed(record: Record) -> bool:
    """pandas writes a header of `,text` for one column and its index."""
    return len(record.cells) == 2 and not record.cells[0]


def _reads_as_names(record: Record, below: Sequence[Record]) -> bool:
    cells = [cell.strip() for cell in record.cells]
    if len(cells) == 1 or any(_VALUE.fullmatch(cell) or is_polarity(cell) for cell in cells):
        return False
    columns = zip_longest(*(row.cells for row in below), fillvalue="")
    filled = [[cell.strip() for cell in column if cell.strip()] for column in columns]
    pairs = [(name, column) for name, column in zip(cells, filled, strict=False) if name and column]
    if any(all(_VALUE.fullmatch(cell) for cell in column) for _, column in pairs):
        return True
    recurs = any(name in column for name, column in pairs)
    is_prose = any(
        cell.endswith((".", "!")) or (len(cell.split()) > 5 and not cell.endswith(("?", ":")))
        for cell in cells
    )
    return not recurs and not is_prose


def _qualtrics(records: Sequence[Record]) -> Header | None:
    """Codes such as Q1, then the questions, then (in a CSV) a row of `{"ImportId": …}`."""
    if len(records) < 2:
        return None
    pairs = list(zip_longest(records[0].cells, records[1].cells, fillvalue=""))
    has_ids = len(records) > 2 and any('"ImportId"' in cell for cell in records[2].cells)
    if not has_ids and not {("StartDate", "Start Date"), ("ResponseId", "Response ID")} & {*pairs}:
        return None
    names = [
        code if plain(code) == plain(question) or not question else f"{code}: {question}"
        for code, question in pairs
    ]
    return Header(names, 0, 2 + has_ids)


def _surveymonkey(records: Sequence[Record]) -> Header | None:
    """Questions, then a row with each one's kind of answer or its parts."""
    if len(records) < 2 or records[0].filled < 2:
        return None
    questions, parts = records[0].cells, records[1].cells
    if parts[0] or not (
        "Open-Ended Response" in parts
        or "Respondent ID" in questions[:1]
        or ("Response" in parts and "ID" in questions[0])
    ):
        return None
    names, question = [], ""
    for own, part in zip_longest(questions, parts, fillvalue=""):
        question = own or question
        names.append(own if not part or part in _SURVEYMONKEY else f"{question} - {part}")
    return Header(names, 0, 2)
