"""Text that a spreadsheet will open."""

import re

CSV_ENCODING = "utf-8-sig"  # without the mark, Excel misreads accents

_FORMULA = re.compile(r"(?!-[0-9]+([.,][0-9]+)?\Z)([\t\r]|\s*[=+@-])")


def inert(cell: str) -> str:
    """A CSV cell that cannot run as a formula. A negative number stays a number."""
    return f"'{cell}" if _FORMULA.match(cell) else cell
