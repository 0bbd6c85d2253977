"""A DataFrame of reviews in, a DataFrame of verdicts out."""

import os
from collections.abc import Hashable, Iterable

import pandas as pd

from absa_core.analyzer import Analyzer
from absa_core.data.columns import guess_review_columns
from absa_core.data.headers import distinct
from absa_core.data.tables import table_of
from absa_core.errors import InputError
from absa_core.reviews.findings import Review
from absa_core.reviews.inquiry import Inquiry
from absa_core.reviews.layout import Layout


def analyze_table(
    frame: pd.DataFrame,
    text_column: Hashable | None = None,
    *,
    aspects: str | Iterable[str] | None = None,
    topics: str | Iterable[str] | None = None,
    model: Analyzer | str | os.PathLike[str] | None = None,
) -> pd.DataFrame:
    """A row for each review and aspect, in order, as `absa analyze` writes them.

    The frame's columns keep their types, and its index is repeated as `explode` repeats it.
    The text column is guessed unless named. With no aspects or topics, terms are found.
    """
    if not isinstance(frame, pd.DataFrame):
        raise InputError(
            f"analyze_table takes a pandas DataFrame, not {type(frame).__name__}. "
            "For a list of texts, use analyze_many; for a file, `absa analyze`."
        )
    inquiry = Inquiry.of(model, aspects, topics)
    names = distinct([str(name) for name in frame.columns])
    text = 0
    reviews: Iterable[Review] = ()
    if len(frame):
        table = table_of(frame)
        if text_column in list(frame.columns):
            text = list(frame.columns).index(text_column)
        else:
            named = None if text_column is None else str(text_column)
            text = table.index(guess_review_columns(table, text=named).text)
        reviews = inquiry.reviews(table.rows(), text)
    layout = Layout(names, text, inquiry.labels)

    rows = [[review.row.number, *cells] for review in reviews for cells in layout.verdicts(review)]
    types = {name: "float64" if name.startswith("p_") else "str" for name in layout.own}
    types |= {"row": "int64", "start": "Int64", "end": "Int64"}
    own = pd.DataFrame(rows, columns=["row", *layout.own]).astype(types)
    kept = [layout.renamed.get(name, old) for name, old in zip(names, frame.columns, strict=True)]
    source = frame.set_axis(kept, axis="columns").iloc[own["row"].to_numpy() - 1]
    parts = [own[["row"]], source.reset_index(drop=True), own[layout.own]]
    return pd.concat(parts, axis="columns").set_axis(source.index)
