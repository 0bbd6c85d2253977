"""Excel and OpenDocument workbooks."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from absa_core.data.records import Record
from absa_core.data.sources import Source
from absa_core.errors import DataError

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_EXTENT = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_MOST_CELLS = 100_000_000


def is_workbook(source: Source) -> bool:
    return source.read(4) in (_ZIP, _OLE)


def unpacked_size(source: Source) -> int:
    if source.read(4) != _ZIP:
        return source.size()
    try:
        with source.open() as stream, zipfile.ZipFile(stream) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged(source) from error


class Workbook:
    def __init__(self, source: Source) -> None:
        self._source = source
        locked = DataError(f"{source.name} has a password. Save a copy without one.")
        if source.read(4) == _ZIP:
            _refuse_stray_cells(source)
        elif "EncryptedPackage".encode("utf-16-le") in source.read():
            raise locked
        try:
            with source.open() as stream:
                self._book = CalamineWorkbook.from_filelike(stream)
        except PasswordError as error:
            raise locked from error
        except CalamineError as error:
            raise _damaged(source) from error
        grids = [each for each in self._book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        shown = [each for each in grids if each.visible == SheetVisibleEnum.Visible]
        self.sheets = tuple(each.name for each in shown or grids)

    def records(self, name: str) -> Iterator[Record]:
        try:
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
        except CalamineError as error:
            raise _damaged(self._source) from error
        if sheet.start is None:
            return
        for number, values in enumerate(sheet.iter_rows(), start=1):
            cells = [cell_text(value) for value in values]
            yield Record(number, number, cells if any(cells) else [])


def cell_text(value: object) -> str:
    """A typed cell as its user would write it: 4 and not 4.0, a day without its midnight."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _refuse_stray_cells(source: Source) -> None:
    """A sheet is held as a full grid, so one cell in its far corner would exhaust the memory."""
    try:
        with source.open() as stream, zipfile.ZipFile(stream) as archive:
            for name in archive.namelist():
                if not name.startswith("xl/worksheets/") or not name.endswith(".xml"):
                    continue
                with archive.open(name) as sheet:
                    extent = _EXTENT.search(sheet.read(4096))
                if extent is None:
                    continue
                width = sum((letter - 64) * 26**i for i, letter in enumerate(extent[1][::-1]))
                if width * int(extent[2]) > _MOST_CELLS:
                    raise DataError(
                        f"A sheet of {source.name} reaches to cell "
                        f"{(extent[1] + extent[2]).decode()}. Delete the unused rows and columns, "
                        "or copy the table to a new workbook."
                    )
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as error:
        raise _damaged(source) from error


def _damaged(source: Source) -> DataError:
    return DataError(
        f"{source.name} is a damaged workbook, or another kind of file, such as a zip archive or "
        "a Word document. Save the table as .xlsx or .csv."
    )
