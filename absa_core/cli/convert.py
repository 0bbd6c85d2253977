"""absa convert"""

import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from absa_core.errors import DataError


class Aspects(StrEnum):
    terms = "terms"
    categories = "categories"
    both = "both"


def convert(
    file: Annotated[Path, typer.Argument(help="SemEval XML, in its 2014 or 2016 form.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="By default it is printed.")
    ] = None,
    aspects: Annotated[Aspects, typer.Option(help="Which to write.")] = Aspects.both,
    conflict: Annotated[bool, typer.Option(help="Keep the rows labelled conflict.")] = True,
) -> None:
    """Turn SemEval XML into a TSV of text, aspect and polarity."""
    from absa_core.data.labelled import from_semeval, write_tsv
    from absa_core.data.sources import Source

    content = Source.of(file).read()
    dataset = from_semeval(content, file.name, aspects=aspects.value, keep_conflict=conflict)
    table = io.StringIO(newline="")
    write_tsv(dataset.examples, table)
    if output is None:
        sys.stdout.buffer.write(table.getvalue().encode())
    else:
        try:
            if output.exists() and output.samefile(file):
                raise DataError(f"{output} is the input file. Choose another name for the output.")
            output.write_bytes(table.getvalue().encode())
        except OSError as error:
            raise DataError(f"{output} cannot be written: {error.strerror}.") from error
    print(f"Wrote {len(dataset.examples):,} rows.", *dataset.left_out, sep="\n", file=sys.stderr)
