"""absa analyze"""

import gc
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from absa_core.cli.options import AspectOption, ModelOption, TopicsOption, topic_names
from absa_core.cli.output import opened_output
from absa_core.errors import DataError, InputError

if TYPE_CHECKING:
    from absa_core.reviews.findings import Review

REPORT = ".html"
ReportColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help='For the report. Guessed; "" for none.')
]


def analyze(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, xlsx, JSON Lines, or a review a line.")],
    aspect: AspectOption = None,
    topics: TopicsOption = None,
    text_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column of reviews. Guessed.")
    ] = None,
    model: ModelOption = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .csv, .xlsx or .jsonl file, or an .html report."),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="A workbook's sheet.")] = None,
    header: Annotated[
        bool | None, typer.Option(help="Whether the table's first row holds names. Guessed.")
    ] = None,
    date_column: ReportColumn = None,
    rating_column: ReportColumn = None,
    group_column: ReportColumn = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read 01/02/2026.")
    ] = None,
) -> None:
    """Judge a file of reviews: a row for each review and aspect, as CSV on standard output."""
    from absa_core.data.columns import guess_review_columns
    from absa_core.data.dates import AmbiguousDateError
    from absa_core.data.tables import read_table
    from absa_core.models.catalogue import DEFAULTS
    from absa_core.reviews.exports import WRITERS, write_csv
    from absa_core.reviews.findings import account
    from absa_core.reviews.layout import Layout

    _prepare_for_long_work()
    output = None if output is None or str(output) == "-" else output.expanduser()
    form = (output.suffix.lower() if output else "") or ".csv"
    if form not in (*WRITERS, REPORT):
        raise InputError(f"The output's name must end in {', '.join(WRITERS)} or {REPORT}.")
    table = read_table(file, sheet=sheet, has_header=header)
    columns = guess_review_columns(table, text=text_column)
    text = table.index(columns.text)
    notes: Counter[str | None] = Counter()

    with opened_output(output, source=file.expanduser()) as stream:
        total = table.count()
        for line in (*table.notes, f'Reading the reviews in the column "{columns.text}".'):
            typer.echo(line, err=True)

        # These import torch, so they wait until the file is known to be sound.
        from absa_core.models.cores import divide_cores
        from absa_core.reviews.inquiry import Inquiry

        inquiry = Inquiry.of(model, aspect, topic_names(topics))
        gc.freeze()
        layout = Layout(table.columns, text, inquiry.labels)
        reviews = inquiry.reviews(
            table.rows(), text, passages=form == REPORT, workers=divide_cores()
        )
        reviews = _tracked(reviews, total, notes, bar=not stream.isatty())
        if form == REPORT:
            from absa_core.charts.review_report import report
            from absa_core.reviews.facets import read_facets
            from absa_core.reviews.opinions import Opinions, check_polarities

            check_polarities(inquiry.labels)
            named = {"date": date_column, "rating": rating_column, "group": group_column}
            columns = replace(columns, **{k: v for k, v in named.items() if v is not None})
            try:
                facets = read_facets(table, columns, day_first=day_first)
            except AmbiguousDateError as error:
                raise DataError(f"{error} Add --day-first or --month-first.") from None
            opinions = Opinions.of(list(reviews), text)
            remarks = [
                f"{account(notes)}.",
                f"Judged by {Path(model or DEFAULTS['aspect']).name}.",
                *table.notes,
                *facets.notes,
            ]
            stream.write(report(table.name, remarks, opinions, facets))
        elif stream.seekable():
            WRITERS[form](stream, layout, reviews)
        else:  # the next program in a pipe has no use for the mark that Excel needs
            write_csv(stream, layout, reviews, "utf-8")
    typer.echo(f"Done: {account(notes)}." + f" Wrote {output}." * bool(output), err=True)


def _prepare_for_long_work() -> None:
    gc.set_threshold(200_000)  # results hold no cycles, so looking for some is time lost
    # By default torch's CPU kernels keep a plan for each of 1,024 batch shapes: hundreds of MB.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")


def _tracked(
    reviews: Iterable["Review"], total: int, notes: Counter[str | None], *, bar: bool
) -> Iterator["Review"]:
    """Counts the reviews' notes, and shows progress."""
    with typer.progressbar(
        reviews,
        total,
        "Analysing",
        hidden=not bar,
        show_pos=True,
        file=sys.stderr,
        update_min_steps=max(1, total // 1000),
    ) as progress:
        for review in progress:
            notes[review.note] += 1
            yield review
