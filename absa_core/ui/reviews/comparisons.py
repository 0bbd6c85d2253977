"""The trend, the groups side by side, and complaints against ratings."""

import streamlit as st

from absa_core.charts import review_words as words
from absa_core.charts.review_figures import group_grid, ranking, rating_bars, trend
from absa_core.reviews.comparisons import (
    COMPARED,
    Standout,
    largest_groups,
    leading_splits,
    rating_gaps,
    split,
    standouts,
)
from absa_core.reviews.facets import periods_of
from absa_core.ui.drawing import chart, html
from absa_core.ui.reviews.selection import Selection


def trend_view(shown: Selection) -> None:
    assert shown.facets.dates is not None
    periods = periods_of(shown.facets.dates, shown.opinions.chosen)
    if len(periods.categories) < 2:
        st.info("These reviews have one date at most, so there is no trend.")
        return
    peaks = standouts(leading_splits(shown.opinions, periods))
    html(words.standouts_html(peaks, "period"))
    aspect = _aspect_choice(shown, "Trend of", peaks)
    alt = "The shares of reviews that praise and criticise the aspect in each period"
    chart(trend(split(shown.opinions, aspect, periods)), key="reviews_trend", alt=alt)
    st.caption("The bands are 95% intervals: wide where a period has few reviews.")


def groups_view(shown: Selection) -> None:
    assert shown.facets.groups is not None
    groups = largest_groups(shown.facets.groups, shown.opinions.chosen)
    splits = leading_splits(shown.opinions, groups)
    if len(splits[0].sizes) < 2:
        st.info("These reviews are from one group at most, so there is nothing to compare.")
        return
    peaks = standouts(splits)
    html(words.standouts_html(peaks, "group"))
    left, right = st.columns(2, gap="large")
    with left:
        chart(group_grid(splits), key="reviews_grid", alt="Net sentiment by aspect and group")
        cut = len(shown.facets.groups.categories) > COMPARED
        st.caption(words.GROUPS + f" Only the {COMPARED} largest groups are compared." * cut)
    with right:
        tallies = split(shown.opinions, _aspect_choice(shown, "Compare on", peaks), groups).tallies
        if tallies := tuple(tally for tally in tallies if tally.reviews):
            chart(ranking(tallies), key="reviews_groups", alt="Each group's opinions of the aspect")


def ratings_view(shown: Selection) -> None:
    assert shown.facets.ratings is not None
    gaps = rating_gaps(shown.opinions, shown.facets.ratings)
    html(words.rating_gaps_html(gaps))
    if gaps:
        chart(
            rating_bars(gaps), key="reviews_ratings", alt="How far each complaint goes with rating"
        )
        st.caption(words.ASSOCIATION)


def _aspect_choice(shown: Selection, label: str, peaks: list[Standout]) -> str:
    names = [tally.name for tally in shown.opinions.tallies]
    first = names.index(peaks[0].aspect) if peaks else 0
    return st.selectbox(label, names, first, width=320, **shown.source.widget(label))
