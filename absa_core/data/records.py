"""What each file format gives the table reader."""

from typing import NamedTuple


class Record(NamedTuple):
    """A row as the file has it. A blank line has no cells."""

    number: int  # as a spreadsheet counts rows
    line: int  # as an editor counts lines: greater, once a cell has held a line break
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(1 for cell in self.cells if cell.strip())
