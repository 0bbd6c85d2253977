"""The answer in words, and the tabs that back it up."""

from collections.abc import Callable

import streamlit as st

from absa_core.charts import review_words as words
from absa_core.ui.drawing import html
from absa_core.ui.reviews.aspects import aspects_view
from absa_core.ui.reviews.comparisons import groups_view, ratings_view, trend_view
from absa_core.ui.reviews.downloads import downloads_view
from absa_core.ui.reviews.selection import Selection
from absa_core.ui.reviews.trust import trust_view


def results_view(shown: Selection) -> None:
    if not shown.opinions.tallies:
        filtered_out = shown.everything.chosen.any() and not shown.opinions.chosen.any()
        st.info("No review passes the filter." if filtered_out else words.NOTHING)
        downloads_view(shown)
        return
    html(words.answer(shown.opinions))
    views: dict[str, Callable[[Selection], None]] = {"Aspects": aspects_view}
    for title, facet, view in (
        ("Trend", shown.facets.dates, trend_view),
        ("Groups", shown.facets.groups, groups_view),
        ("Ratings", shown.facets.ratings, ratings_view),
    ):
        if facet is not None:
            views[title] = view
    views |= {"Can I trust this?": trust_view, "Export": downloads_view}
    tabs = st.tabs(list(views), key="reviews_tab", on_change="rerun")
    for tab, draw in zip(tabs, views.values(), strict=True):
        if tab.open:
            with tab:
                draw(shown)
