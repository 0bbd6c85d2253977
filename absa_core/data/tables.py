"""The one table reader: CSV and its kin, workbooks, JSON Lines, plain text and DataFrames."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from absa_core.data.column_names import plain, role_of
from absa_core.data.delimited import SEPARATORS, find_dialect, read_delimited
from absa_core.data.headers import distinct, find_header, is_totals
from absa_core.data.json_lines import find_keys, read_json_lines
from absa_core.data.records import Record
from absa_core.data.sources import Source
from absa_core.data.workbooks import Workbook, cell_text, is_workbook, unpacked_size
from absa_core.errors import DataError

if TYPE_CHECKING:
    import pandas as pd

PAGE_LIMIT = 200 * 1024 * 1024

_SAMPLE = 200
_OTHER_FILES = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF89a": "a picture",
    b"{\\rtf": "a rich text document",
    b"\x1f\x8b": "a compressed file",
    b"\xfd7zXZ": "a compressed file",
    b"7z\xbc\xaf": "a compressed file",
    b"Rar!\x1a": "a compressed file",
    b"PAR1\x15": "a Parquet file",
    b"SQLite format": "a database",
}
_MARKUP = re.compile(r"<(\?xml|!doctype|html|table|sentences|reviews)\b", re.IGNORECASE)
_JSON = re.compile(r'\{\s*("|$)|\[\s*(\{|$)')


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the one a spreadsheet shows beside the row. There is a cell for each column."""

    number: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    """Column names and a way to the rows, which are read afresh each time they are asked for."""

    name: str
    columns: tuple[str, ...]
    rows: Callable[[], Iterator[Row]] = field(repr=False, compare=False)
    sample: tuple[Row, ...] = field(repr=False)  # the first rows, for previews and guesses
    has_header: bool = True
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # on the sheet and the header
    totals: set[int] = field(default_factory=set, compare=False)  # the rows of totals met so far

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped or chosen, in words for the user. Complete once all rows are read."""
        if not (rows := sorted(self.totals)):
            return self.remarks
        shown = ", ".join(map(str, rows[:10])) + f" and {len(rows) - 10:,} more" * (len(rows) > 10)
        return *self.remarks, f"Skipped row{'s' * (len(rows) > 1)} {shown}, as totals."

    def index(self, column: str) -> int:
        """The place of a column, named in any letter case, or by its survey code alone."""
        for spell in (str, plain, lambda name: plain(name.partition(":")[0])):
            spelled = [spell(name) for name in self.columns]
            if (wanted := spell(column)) and wanted in spelled:
                return spelled.index(wanted)
        raise DataError(f'{self.name} has no column "{column}". {self.listing}')

    @property
    def listing(self) -> str:
        names = ", ".join(f'"{name[:60]}"' for name in self.columns[:30])
        return f"Its columns are {names}{', …' * (len(self.columns) > 30)}."

    def cells(self, column: str) -> Iterator[tuple[int, str]]:
        """Each row's number and its cell in one column."""
        index = self.index(column)
        return ((row.number, row.cells[index]) for row in self.rows())

    def count(self) -> int:
        """The number of rows. This reads them all, so a bad one is found before long work."""
        return sum(1 for _ in self.rows())


def read_table(
    file: str | Path | bytes,
    name: str | None = None,
    *,
    sheet: str | None = None,
    has_header: bool | None = None,
    max_bytes: int | None = None,
) -> Table:
    """Open a path, or bytes with their file name. The content decides the format.

    Blank rows and rows of totals are skipped.
    A fault beyond the first rows is raised when `rows()` gets there.
    """
    source = Source.of(file, name)
    check_size(source, max_bytes)
    if is_workbook(source):
        return _from_workbook(source, sheet, has_header)
    if sheet is not None:
        raise DataError(f'{source.name} is not a workbook, so it has no sheet "{sheet}".')
    first = first_line(source)
    if _MARKUP.match(first):
        raise DataError(f"{source.name} is XML or a web page, not a table. Save it as CSV.")
    if source.suffix in (".jsonl", ".ndjson") or _JSON.match(first):
        keys = find_keys(source.lines())
        return _table(source.name, distinct(keys), lambda: _json_rows(source, keys))
    dialect = find_dialect(source)
    return _from_records(
        source.name, lambda: read_delimited(source.lines(), dialect), has_header, dialect.separator
    )


def table_of(frame: "pd.DataFrame", name: str = "The DataFrame") -> Table:
    """A DataFrame's rows, numbered from 1, with "" for a missing value."""

    def rows() -> Iterator[Row]:
        gaps = frame.isna().itertuples(index=False, name=None)
        values = frame.itertuples(index=False, name=None)
        for number, row in enumerate(map(zip, values, gaps), start=1):
            yield Row(number, tuple("" if gap else cell_text(value) for value, gap in row))

    return _table(name, distinct([str(column) for column in frame.columns]), rows)


def check_size(source: Source, max_bytes: int | None) -> None:
    if max_bytes is None:
        return
    size, state = source.size(), ""
    if size <= max_bytes and is_workbook(source):
        size, state = unpacked_size(source), " unpacked"
    if size > max_bytes:
        raise DataError(
            f"{source.name} is {size / 2**20:,.1f} MB{state}, and the page takes up to "
            f"{max_bytes / 2**20:,.0f} MB. Use the command, `absa analyze` or `absa train`, "
            "which takes larger files."
        )


def first_line(source: Source) -> str:
    """The first line with anything on it. Refuses a file that is empty or is not text."""
    start = source.read(16)
    for signature, kind in _OTHER_FILES.items():
        if start.startswith(signature):
            raise DataError(
                f"{source.name} is {kind}, not a table. Save the reviews as CSV, xlsx or text."
            )
    line = next((line.strip() for line in source.lines() if line.strip()), None)
    if line is None:
        raise DataError(f"{source.name} is empty.")
    if len(re.findall(r"[\x00-\x08\x0e-\x1a]", line[:1000])) > max(2, len(line[:1000]) // 20):
        raise DataError(f"{source.name} is not text or a workbook. Save the reviews as CSV.")
    return line


def _json_rows(source: Source, keys: tuple[str, ...]) -> Iterator[Row]:
    return (Row(each.number, tuple(each.cells)) for each in read_json_lines(source.lines(), keys))


def _table(name: str, columns: tuple[str, ...], rows: Callable[[], Iterator[Row]]) -> Table:
    sample = tuple(islice(rows(), _SAMPLE))
    if not columns:
        raise DataError(f"{name} is empty.")
    table = Table(name, columns, rows, sample)
    if not sample:
        raise DataError(f"{name} has a header but no rows. {table.listing}")
    return table


def _from_workbook(source: Source, sheet: str | None, has_header: bool | None) -> Table:
    book = Workbook(source)
    listing = ", ".join(f'"{name}"' for name in book.sheets)

    def read(name: str) -> Table:
        table = _from_records(source.name, lambda: book.records(name), has_header, None)
        note = f'Read the sheet "{name}". The sheets are {listing}.'
        remarks = (note,) * (len(book.sheets) > 1) + table.remarks
        return replace(table, sheet=name, sheets=book.sheets, remarks=remarks)

    if sheet is not None:
        for name in book.sheets:
            if name.strip().casefold() == sheet.strip().casefold():
                return read(name)
        raise DataError(f'{source.name} has no sheet "{sheet}". Its sheets are {listing}.')

    tables, faults = [], []
    for name in book.sheets:
        try:
            table = read(name)
        except DataError as error:
            faults.append(error)
            continue
        if len(table.columns) > 1 and any(role_of(column) == "text" for column in table.columns):
            return table
        tables.append(table)
    if not tables:
        raise faults[0] if faults else DataError(f"{source.name} is empty.")
    return max(tables, key=lambda each: sum(len(cell) for row in each.sample for cell in row.cells))


def _from_records(
    name: str,
    records: Callable[[], Iterator[Record]],
    has_header: bool | None,
    separator: str | None,
) -> Table:
    head = list(islice((record for record in records() if record.filled), _SAMPLE))
    if not head:
        raise DataError(f"{name} is empty.")
    header = find_header(head, has_header)
    body = head[header.body :]
    width = len(head[header.first].cells)
    names = list(header.names or [""] * width)
    if header.names is None and width == 1:
        names = ["text"]
    # A separator at the end of the header or of every row makes a last column with nothing in it.
    while len(names) > 1 and separator and not names[-1].strip():
        if any("".join(record.cells[len(names) - 1 :]).strip() for record in body):
            break
        names.pop()
    widths = {width, len(names)}
    if len(body) > 1 and all(each.cells[width:] == [""] for each in body):
        widths = {width + 1}
    above = head[header.body - 1].number if header.body else 0
    totals: set[int] = set()

    def rows() -> Iterator[Row]:
        for record in records():
            cells = record.cells
            # In a table of one column, `""` is a review left empty and not a blank line.
            if record.number <= above or not (record.filled or (width == 1 and cells == [""])):
                continue
            if is_totals(record):
                totals.add(record.number)
                continue
            if len(cells) not in widths or "".join(cells[len(names) :]).strip():
                raise _ragged(record, len(names), separator)
            yield Row(record.number, tuple(cells[: len(names)]))

    notes = []
    if header.first:
        notes.append(f"Skipped what is above row {head[header.first].number}, as a title.")
    if header.body - header.first > 1:
        notes.append(f"Read the first {header.body} rows as the header of a survey export.")
    if header.names is None and width > 1:
        notes.append("Found no header, so the first row is read as data.")
    table = _table(name, distinct(names), rows)
    return replace(table, has_header=header.names is not None, remarks=tuple(notes), totals=totals)


def _ragged(record: Record, width: int, separator: str | None) -> DataError:
    mark = SEPARATORS.get(separator or "", "separator")
    count = len(record.cells)
    found = f"Line {record.line} has {count} cell{'s' * (count != 1)} where the table has {width}"
    if count > width:
        return DataError(f'{found}: it has an extra {mark}. Put a text with {mark}s in "quotes".')
    return DataError(
        f'{found}: a {mark} is missing, or a text with a line break is not in "quotes".'
    )
