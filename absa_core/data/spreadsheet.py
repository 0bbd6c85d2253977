"""Text that a spreadsheet will open."""

CSV_ENCODING = "utf-8-sig"  # without the mark, Excel misreads accents


def inert(cell: str) -> str:
    """A CSV cell that cannot run as a formula."""
    return (
        f"'{cell}"
        if cell.lstrip().startswith(("=", "+", "-", "@")) or cell[:1] in ("\t", "\r")
        else cell
    )
