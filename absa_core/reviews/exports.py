"""Writing the table of results as CSV, JSON Lines or a workbook, a review at a time."""

import codecs
import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from absa_core.data.spreadsheet import CSV_ENCODING, inert
from absa_core.errors import DataError
from absa_core.reviews.findings import Review
from absa_core.reviews.layout import Cell, Layout

SHEET_ROWS, SHEET_COLUMNS, LONGEST_CELL = 1_048_576, 16_384, 32_767  # Excel's limits
CUT = f"a cell is cut to Excel's {LONGEST_CELL:,} characters: CSV has it whole"
_NUMBER = re.compile(r"0|-?(0(?=\.)|[1-9][0-9]*)(\.[0-9]*[1-9])?")  # not 007, nor 1.50


def write_csv(
    stream: BinaryIO, layout: Layout, reviews: Iterable[Review], encoding: str = CSV_ENCODING
) -> None:
    """Offsets count in the text as it is written, with any apostrophe that makes it inert."""
    writer = csv.writer(codecs.getwriter(encoding)(stream, "replace"))
    writer.writerow(map(inert, layout.columns))
    for review in reviews:
        source = list(map(inert, review.row.cells))
        shift = len(source[layout.text]) - len(review.row.cells[layout.text])
        for cells in layout.verdicts(review, shift):
            own = [inert(cell) if isinstance(cell, str) else cell for cell in cells]
            writer.writerow([review.row.number, *source, *own])


def write_json_lines(stream: BinaryIO, layout: Layout, reviews: Iterable[Review]) -> None:
    for cells in _rows(layout, reviews):
        stream.write(f"{json.dumps(dict(zip(layout.columns, cells, strict=True)))}\n".encode())


def write_workbook(stream: BinaryIO, layout: Layout, reviews: Iterable[Review]) -> None:
    """Rows beyond a sheet's last go on in another sheet."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    if len(layout.columns) > SHEET_COLUMNS:
        raise DataError(f"A workbook holds {SHEET_COLUMNS:,} columns at most. Export as CSV.")
    rows = _rows(layout, reviews)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = Workbook(stream, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        for number, first in enumerate(rows, start=1):
            sheet = book.add_worksheet("Verdicts" if number == 1 else f"Verdicts {number}")
            sheet.freeze_panes(1, 0)
            sheet.set_column(layout.text + 1, layout.text + 1, 60)
            _write_row(sheet, 0, [*layout.columns])
            for place, cells in enumerate(chain([first], islice(rows, SHEET_ROWS - 2)), start=1):
                _write_row(sheet, place, cells)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None


WRITERS: dict[str, Callable[[BinaryIO, Layout, Iterable[Review]], None]] = {
    ".csv": write_csv,
    ".xlsx": write_workbook,
    ".jsonl": write_json_lines,
}


def _rows(layout: Layout, reviews: Iterable[Review]) -> Iterator[list[Cell]]:
    for review in reviews:
        for cells in layout.verdicts(review):
            yield [review.row.number, *review.row.cells, *cells]


def _write_row(sheet: Any, row: int, cells: list[Cell]) -> None:
    fitted = [_fitted(cell) if isinstance(cell, str) else cell for cell in cells]
    if fitted != cells:
        fitted[-1] = f"{cells[-1]}; {CUT}" if cells[-1] else CUT
    for column, cell in enumerate(fitted):
        if cell is None or cell == "":
            continue
        if not isinstance(cell, str) or (len(cell) <= 15 and _NUMBER.fullmatch(cell)):
            sheet.write_number(row, column, float(cell))
        else:
            sheet.write_string(row, column, cell)


def _fitted(cell: str) -> str:
    """Excel counts an emoji as two characters."""
    if 2 * len(cell) <= LONGEST_CELL:
        return cell
    return cell.encode("utf-16-le", "replace")[: 2 * LONGEST_CELL].decode("utf-16-le", "ignore")
