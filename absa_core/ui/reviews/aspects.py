"""The ranking of aspects, and one aspect's opinion words and quotes."""

from itertools import islice

import streamlit as st

from absa_core.charts import review_words as words
from absa_core.charts.review_figures import ranking
from absa_core.reviews.quotes import Quote
from absa_core.reviews.tallies import Tally, strengths_and_complaints
from absa_core.ui.drawing import chart, html
from absa_core.ui.reviews.selection import Selection
from absa_core.ui.scene import open_in_explore

_ROWS = (12, 25, 50)
_QUOTES = 4  # at a time
_SIDES = {"negative": "Complaints", "positive": "Praise", "neutral": "Neutral", "mixed": "Mixed"}


def aspects_view(shown: Selection) -> None:
    tallies = {tally.name: tally for tally in shown.opinions.tallies}
    key = shown.source.key("aspect")
    if st.session_state.get(key) not in tallies:
        complaints = strengths_and_complaints(shown.opinions.tallies)[1]
        st.session_state[key] = (complaints or shown.opinions.tallies)[0].name
    left, right = st.columns(2, gap="large")
    with left:
        _ranking(shown, key)
        _merging(shown)
    with right:
        name = st.selectbox("Aspect (or click its bar)", tallies, **shown.source.widget("aspect"))
        html(words.aspect_summary(shown.opinions, tallies[name]))
        _quotes(shown, tallies[name])


def _ranking(shown: Selection, key: str) -> None:
    tallies = shown.opinions.leading(st.session_state.get("reviews_rows") or _ROWS[0])
    # A new key after each choice, or a second click on a bar would only clear its selection.
    clicks = shown.source.key(f"ranking_{hash(st.session_state[key])}")

    def choose() -> None:
        for point in st.session_state[clicks].selection.points:
            st.session_state[key] = tallies[point["point_index"]].name

    figure = ranking(tallies, st.session_state[key])
    alt = "The most mentioned aspects, with their numbers of positive and negative reviews"
    chart(figure, key=clicks, on_select=choose, selection_mode="points", alt=alt)
    st.caption(words.RANKING)
    if len(shown.opinions.tallies) > _ROWS[0]:
        st.segmented_control("Rows", _ROWS, default=_ROWS[0], required=True, key="reviews_rows")


def _merging(shown: Selection) -> None:
    merges = shown.merges
    key = shown.source.key("merging")

    def merge() -> None:
        kept, *others = st.session_state[key]
        merges.update({name: kept for name, into in merges.items() if into in others})
        merges.update(dict.fromkeys(others, kept))
        st.session_state[key] = []
        st.session_state[shown.source.key("aspect")] = kept

    with st.expander("Merge aspects", icon=":material/merge:"):
        names = [tally.name for tally in shown.everything.tallies]
        chosen = st.multiselect(
            "Count these as the first of them", names, key=key, select_all=False
        )
        with st.container(horizontal=True):
            st.button("Merge", on_click=merge, disabled=len(chosen) < 2)
            st.button("Undo all merges", on_click=merges.clear, disabled=not merges)
        for name, into in merges.items():
            st.text(f"{name} → {into}")


def _quotes(shown: Selection, tally: Tally) -> None:
    opinions, source = shown.opinions, shown.source
    sides = [side for side in _SIDES if next(opinions.quotes(tally.name, side), None)]
    first = max(sides, key=lambda side: (side in ("negative", "positive"), tally.count(side)))
    side = st.segmented_control(
        "Quotes",
        sides,
        default="negative" if tally in strengths_and_complaints(opinions.tallies)[1] else first,
        required=True,
        format_func=_SIDES.__getitem__,
        key=source.key(f"side_{tally.name}_{sides}"),
        label_visibility="collapsed",
    )
    wanted = source.kept("quotes", (tally, side), lambda: [_QUOTES])
    quotes = list(islice(opinions.quotes(tally.name, side), wanted[-1] + 1))
    for number, quote in enumerate(quotes[: wanted[-1]]):
        with st.container(border=True, gap=None):
            html(words.quote_html(quote))
            _explore_button(quote, shown.model, f"reviews_quote_{number}")
    if len(quotes) > wanted[-1]:
        st.button("More quotes", on_click=wanted.append, args=(wanted[-1] + 2 * _QUOTES,))


def _explore_button(quote: Quote, model: str, key: str) -> None:
    label = f"Row {quote.row:,}: open in Explore"
    if st.button(label, key=key, type="tertiary", icon=":material/search:", size="small"):
        aspect, kind, span, *_ = quote.finding
        open_in_explore(quote.text, span=span, topics=[aspect] * (kind == "topic"), model=model)
