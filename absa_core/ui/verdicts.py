"""The verdicts of an analysis, each with the words behind it."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

import streamlit as st

from absa_core import Analysis, Analyzer, Verdict
from absa_core.charts.sentence import name_of, note, verdict_html
from absa_core.charts.words import MOST_BARS, attention_bars, contribution_waterfall, removal_bars
from absa_core.explanations import strongest_push, summary, word_removal
from absa_core.ui.corrections import correction_button
from absa_core.ui.drawing import chart, html

T = TypeVar("T")
PER_PAGE = 12
NARROW = 11  # the bars that fit a third of the page
VIEWS = {
    "Attention": "Where the model looked.",
    "Contribution": "Which way each word pushed. The steps add up to the score.",
    "Word removal": "How far the verdict's probability falls without each word.",
}


def verdict_cards(analyzer: Analyzer, analysis: Analysis, *, why: bool) -> None:
    """Aspects on the left and the whole text on the right. With `why`, in all three views."""
    left, right = st.columns([2, 1])
    with left:
        if not analysis.aspects:
            st.info("No aspect was found. Click a word, type an aspect or pick a topic.")
        shown = _page_of(list(enumerate(analysis.aspects)))
        # Short sentences stand two abreast, so that the contrast is on the first screen.
        abreast = 1 if why or any(len(result.words) > NARROW for _, result in shown) else 2
        for first in range(0, len(shown), abreast):
            row = zip(st.columns(abreast), shown[first : first + abreast], strict=False)
            for column, (number, result) in row:
                with column:
                    _card(analyzer, analysis.text, result, f"aspect_{number}", why, MOST_BARS)
    with right:
        _card(analyzer, analysis.text, analysis.overall, "overall", why, NARROW)


def side_by_side(*sides: tuple[str, str, Sequence[Verdict]], large: bool = False) -> None:
    """Each side is a title, a text and its verdicts. Those on one aspect share a row."""
    rows: dict[tuple[str, int], list[str]] = {}
    for side, (title, text, verdicts) in enumerate(sides):
        seen: Counter[str] = Counter()
        for verdict in verdicts:
            name = name_of(verdict)
            seen[name] += 1
            cells = rows.setdefault((name, seen[name]), [""] * len(sides))
            cells[side] = note(title) + verdict_html(text, verdict)
    for cells in _page_of(list(rows.values())):
        for column, cell in zip(st.columns(len(sides), border=True), cells, strict=True):
            with column:
                html(cell or note("No verdict on this side."), large=large)


def _page_of(items: list[T]) -> list[T]:
    if len(items) <= PER_PAGE:
        return items
    first = st.selectbox(
        f"There are {len(items):,} verdicts. Showing",
        range(0, len(items), PER_PAGE),
        format_func=lambda first: f"{first + 1} to {min(first + PER_PAGE, len(items))}",
    )
    return items[first : first + PER_PAGE]


def _card(analyzer: Analyzer, text: str, verdict: Verdict, key: str, why: bool, most: int) -> None:
    with st.container(border=True, key=key, gap="xsmall"):
        html(verdict_html(text, verdict))
        if verdict.words and verdict.label != "not_mentioned":
            if why:
                _three_views(analyzer, text, verdict, key, most)
            else:
                chart(attention_bars(verdict, most=most), key=f"{key}_bars")
        if verdict.words:
            correction_button(text, verdict, key)


def _three_views(analyzer: Analyzer, text: str, verdict: Verdict, key: str, most: int) -> None:
    falls = word_removal(analyzer, text, verdict)
    st.text(summary(verdict, falls))
    view = st.segmented_control(
        "View",
        VIEWS,
        default="Contribution",
        required=True,
        key=f"{key}_view",
        label_visibility="collapsed",
    )
    st.caption(VIEWS[view])
    if view == "Attention":
        chart(attention_bars(verdict, most=most), key=f"{key}_bars")
    elif view == "Word removal":
        chart(removal_bars(verdict, falls, most=most), key=f"{key}_removal")
    elif strongest_push(verdict):
        chart(contribution_waterfall(verdict, most=most), key=f"{key}_waterfall")
    else:
        st.info("This model's score cannot be split exactly among the words.")
