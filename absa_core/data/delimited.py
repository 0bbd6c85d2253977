"""Text files of rows: separated by commas, tabs, semicolons or bars, or one text a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from absa_core.data.column_names import names_a_text, role_of
from absa_core.data.records import Record
from absa_core.data.sources import Source
from absa_core.errors import DataError

SEPARATORS = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "bar"}

_NO_SEPARATOR = "\x1f"
_LONGEST_CELL = 1 << 26
_EXCEL_HINT = re.compile(r'"?sep=([^\r\n])"?\s*')
_NUMBER = re.compile(r"\s*[-+]?\d[\d./-]*\s*")


@dataclass(frozen=True)
class Dialect:
    separator: str | None  # None: one column
    quoted: bool = True
    spaced: bool = False  # a space follows each separator


def find_dialect(source: Source) -> Dialect:
    """`csv.Sniffer` takes the commas of prose for separators, so this looks for other signs."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    lines = [line[:100_000] for line in islice(source.lines(), 200)]
    first = next((line for line in lines if line.strip()), "")
    splits = {
        separator: [row for row in csv.reader(lines, delimiter=separator) if "".join(row).strip()]
        for separator in SEPARATORS
    }
    if (hint := _EXCEL_HINT.fullmatch(first)) and hint[1] in SEPARATORS:
        return Dialect(hint[1])
    has_name = names_a_text(first.strip().strip('"'))
    separator = max(splits, key=lambda each: (_known_names(splits[each]), _regular(splits[each])))
    rows = splits[separator]
    if _known_names(rows) or (_regular(rows) and (not has_name or separator == "\t")):
        widest = max(rows[:20], key=_known_names_in)
        spaced = len(widest) > 1 and all(cell.startswith(" ") for cell in widest[1:])
        return Dialect(separator, spaced=spaced)
    return Dialect(None, quoted=has_name or source.suffix in (".csv", ".tsv"))


def _known_names_in(row: list[str]) -> int:
    roles = [role_of(cell) for cell in row] if len(row) > 1 else []
    return sum(role in ("text", "label", "rating", "date", "id") for role in roles)


def _known_names(rows: list[list[str]]) -> int:
    return max(map(_known_names_in, rows[:20]), default=0)


def _regular(rows: list[list[str]]) -> float:
    """The share of rows with the commonest width, or 0 unless most rows split as a table's do."""
    widths = Counter(
        len(row)
        for row in rows
        # In prose a space follows every comma, except inside a number.
        if any(
            _NUMBER.fullmatch(cell)
            or not (cell.startswith(" ") or (before[-1:].isdigit() and _is_thousands(cell)))
            for before, cell in pairwise(row)
        )
    )
    return max(widths.values()) / len(rows) if widths.total() * 2 > len(rows) else 0


def _is_thousands(cell: str) -> bool:
    return re.match(r"\d{3}\b", cell) is not None


def read_delimited(lines: Iterable[str], dialect: Dialect) -> Iterator[Record]:
    if not dialect.quoted:
        for number, line in enumerate(lines, start=1):
            yield Record(number, number, [line.rstrip("\r\n")] if line.strip() else [])
        return

    separator = dialect.separator or _NO_SEPARATOR
    last = ""

    def remembered() -> Iterator[str]:
        nonlocal last
        for last in lines:  # noqa: UP028
            yield last

    reader = csv.reader(
        remembered(), delimiter=separator, skipinitialspace=dialect.spaced, strict=True
    )
    number = 0
    while True:
        start = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if reader.line_num > start or last.count('"') % 2 or len(last) > _LONGEST_CELL:
                raise DataError(
                    f'Line {start} opens a quote (") that is not closed at the end of its cell. '
                    'Close it, and write a quote inside a cell twice ("").'
                ) from error
            # `"Great" is the word` begins with a quotation, and is not a quoted cell.
            cells = last.rstrip("\r\n").split(separator)
        if start > 1 or not _EXCEL_HINT.fullmatch(last):
            number += 1
            yield Record(number, start, cells)
