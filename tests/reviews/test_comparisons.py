from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest

from absa_core.data.columns import ReviewColumns
from absa_core.data.tables import read_table
from absa_core.reviews.comparisons import largest_groups, leading_splits, rating_gaps, standouts
from absa_core.reviews.facets import periods_of, read_facets


def test_a_group_stands_out_only_beyond_chance(opinions_of):
    groups = pd.Categorical(["A"] * 20 + ["B"] * 40 + [None])
    clear = opinions_of(["-wifi"] * 12 + [""] * 46 + ["-wifi"] * 3)
    [found] = standouts(leading_splits(clear, groups))
    assert (found.aspect, found.part, found.share, found.elsewhere) == ("wifi", "A", 0.6, 0.05)
    unclear = opinions_of(["-wifi"] * 6 + [""] * 46 + ["-wifi"] * 9)
    assert standouts(leading_splits(unclear, groups)) == []


def test_the_largest_groups_are_those_of_the_chosen_reviews():
    groups = pd.Categorical([f"{n:02}" for n in range(20)] + ["19"])
    assert largest_groups(groups, np.arange(21) > 15).categories[0] == "19"


def test_a_complaint_is_set_against_all_other_rated_reviews(opinions_of):
    opinions = opinions_of(["-wifi"] * 6 + ["+wifi -bed"] * 4 + [""] * 6)
    [gap] = rating_gaps(opinions, np.array([2] * 5 + [np.nan] + [5] * 4 + [4] * 6))
    assert (gap.aspect, gap.reviews, gap.mean) == ("wifi", 5, 2)
    assert gap.gap == pytest.approx(2 - 4.4)
    assert gap.margin == pytest.approx(1.333, abs=1e-3)


@pytest.mark.parametrize(
    ("days", "first"),
    [
        (9, "1 Jan 2026"),
        (70, "week of 29 Dec 2025"),
        (360, "Jan 2026"),
        (1400, "Q1 2026"),
        (7000, "2026"),
    ],
)
def test_periods_suit_the_span_of_the_dates(days, first):
    dates = [date(2026, 1, 1) + timedelta(n * days // 300) for n in range(300)]
    periods = periods_of(np.array([*dates, None], "datetime64[D]"), np.ones(301, bool))
    assert periods[0] == first
    assert periods.isna().tolist() == [False] * 300 + [True]


def test_cells_that_give_no_date_or_rating_are_reported():
    rows = "date,stars,shop,text\n31/01/2026,4/5,Leeds,a\nsoon,top,LEEDS ,b\n,,,c\n"
    facets = read_facets(read_table(rows.encode()), ReviewColumns("text", "date", "stars", "shop"))
    assert facets.dates.tolist() == [date(2026, 1, 31), None, None]
    assert facets.groups.codes.tolist() == [0, 0, -1]
    assert facets.notes == (
        "No date could be read from “date” in 1 of the rows (3).",
        "No rating could be read from “stars” in 1 of the rows (3).",
    )


def test_shuffled_dates_and_ratings_seldom_give_a_finding(opinions_of):
    chance = np.random.default_rng(0)
    said = [" ".join(f"-{a}" for a in "abcdefghijkl" if chance.random() < 0.1) for _ in range(900)]
    opinions, findings = opinions_of(said), 0
    for _ in range(40):
        months, ratings = (
            pd.Categorical(chance.integers(12, size=900)),
            chance.integers(5, size=900),
        )
        findings += len(standouts(leading_splits(opinions, months)))
        findings += sum(gap.is_clear for gap in rating_gaps(opinions, ratings))
    assert findings <= 4


def test_a_placeholder_is_no_date_and_no_rating():
    rows = b"date,stars,text\n0001-01-01,1e99,a\n9999-12-31,4,b\n2026-01-01,5,c\n"
    facets = read_facets(read_table(rows), ReviewColumns("text", "date", "stars"))
    assert facets.dates.tolist() == [None, None, date(2026, 1, 1)]
    assert np.isnan(facets.ratings).tolist() == [True, False, False]
