"""What else is known of each review: its date, its rating and its group."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from absa_core.data.columns import ReviewColumns
from absa_core.data.dates import read_dates
from absa_core.data.labels import one_spelling
from absa_core.data.ratings import read_ratings
from absa_core.data.tables import Table

_MOST_PERIODS = 30
_FEWEST_IN_PERIOD = 15  # on average; with fewer, a trend is mostly noise


@dataclass(frozen=True, eq=False)
class Facets:
    """Each has a value for every row of the table, missing where the cell was of no use."""

    dates: np.ndarray | None = None  # datetime64[D]
    ratings: np.ndarray | None = None
    groups: pd.Categorical | None = None  # the commonest category first
    notes: tuple[str, ...] = ()


def read_facets(table: Table, columns: ReviewColumns, *, day_first: bool | None = None) -> Facets:
    """Raises `AmbiguousDateError` when `day_first` has to be asked for."""
    dates = ratings = groups = None
    notes = []
    if columns.date:
        days = read_dates(table.cells(columns.date), day_first=day_first)
        dates = np.array(days.values, "datetime64[D]") if any(days.values) else None
        notes += _unread(days.unreadable, "date", columns.date)
    if columns.rating:
        stars = read_ratings(table.cells(columns.rating))
        ratings = np.array(stars.values, float) if {*stars.values} != {None} else None
        notes += _unread(stars.unreadable, "rating", columns.rating)
    if columns.group:
        cells = [cell for _, cell in table.cells(columns.group)]
        names = list(map(one_spelling(Counter(cells)).__getitem__, cells))
        if order := [name for name, _ in Counter(names).most_common() if name]:
            groups = pd.Categorical([name or None for name in names], order)
    return Facets(dates, ratings, groups, tuple(notes))


def periods_of(dates: np.ndarray, among: np.ndarray) -> pd.Categorical:
    """Each date's day, week, month, quarter or year: the finest that the chosen reviews fill."""
    months = dates.astype("datetime64[M]")
    known = ~np.isnat(dates)
    starts = {
        "{0.day} {0:%b} {0.year}": dates,
        "week of {0.day} {0:%b} {0.year}": dates - (dates.astype(int) + 3) % 7,  # Mondays
        "{0:%b} {0.year}": months,
        "Q{1} {0.year}": months - months.astype(int) % 3,
        "{0.year}": dates.astype("datetime64[Y]"),
    }
    used = {form: np.unique(each[known & among]) for form, each in starts.items()}
    most = min(_MOST_PERIODS, max(2, (known & among).sum() // _FEWEST_IN_PERIOD))
    several = [form for form in used if len(used[form]) > 1] or [*used][:1]
    form = next((form for form in several if len(used[form]) <= most), several[-1])
    days = used[form].astype("datetime64[D]").tolist()
    codes = np.where(known & among, np.searchsorted(used[form], starts[form]), -1)
    names: pd.Index = pd.Index([form.format(day, (day.month + 2) // 3) for day in days])
    return pd.Categorical.from_codes(codes, names)


def _unread(rows: Sequence[int], kind: str, column: str) -> list[str]:
    if not rows:
        return []
    shown = ", ".join(map(str, rows[:5])) + ", …" * (len(rows) > 5)
    return [f"No {kind} could be read from “{column}” in {len(rows):,} of the rows ({shown})."]
