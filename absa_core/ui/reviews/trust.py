"""Checking a random handful of verdicts by eye."""

from weakref import WeakKeyDictionary

import streamlit as st

from absa_core.charts.palette import in_words
from absa_core.charts.review_words import verdict_to_check
from absa_core.data.corrections import add_corrections, corrections_csv
from absa_core.data.examples import Example
from absa_core.intervals import wilson
from absa_core.models.config import NOT_MENTIONED
from absa_core.reviews.opinions import Opinions
from absa_core.reviews.quotes import Quote
from absa_core.ui.drawing import html
from absa_core.ui.messages import user_errors
from absa_core.ui.owner import is_owner
from absa_core.ui.reviews.selection import Selection

CHECKS = 30
_Checks = WeakKeyDictionary[Opinions, tuple[list[Quote], list[str]]]  # verdicts and answers


def trust_view(shown: Selection) -> None:
    judged = shown.job.opinions()
    checks: _Checks = shown.source.kept("checks", None, WeakKeyDictionary)
    quotes, answers = checks.setdefault(judged, (judged.sample(CHECKS), []))
    checked = list(zip(quotes, answers, strict=False))
    st.markdown(_accuracy([label == quote.finding.label for quote, label in checked], len(quotes)))
    if len(answers) < len(quotes):
        with st.container(border=True):
            _question(quotes[len(answers)], answers, len(quotes))
    with st.container(horizontal=True):
        st.button(
            "Take back the last answer", on_click=_take_back, args=(answers,), disabled=not answers
        )
        _keeping([quote.corrected(label) for quote, label in checked if _teaches(quote, label)])


def _accuracy(rights: list[bool], total: int) -> str:
    if not rights:
        return (
            f"See for yourself: here are {total} verdicts, drawn at random from the whole file. "
            "Your answers measure the model's accuracy on these reviews."
        )
    right, count = sum(rights), len(rights)
    low, high = wilson(right, count)
    return (
        f"**{right} of {count} right{' so far' * (count < total)}: {right / count:.0%}.** "
        f"The accuracy on your reviews is likely between {low:.0%} and {high:.0%} (95% interval). "
        "Opinions that the model missed are not counted."
    )


def _question(quote: Quote, answers: list[str], total: int) -> None:
    finding, place = quote.finding, len(answers)

    def give(label: str) -> None:
        if len(answers) == place:  # a double click answers once
            answers.append(label)

    st.caption(f"Verdict {place + 1} of {total}, from row {quote.row:,}")
    html(verdict_to_check(quote))
    with st.container(horizontal=True):
        st.button("Right", on_click=give, args=(finding.label,), type="primary")
        for label in finding.probabilities:
            if label not in (finding.label, NOT_MENTIONED):
                st.button(f"Should be {in_words(label)}", on_click=give, args=(label,))
        if finding.kind != "overall":
            wrong = "Not about this" if finding.kind == "topic" else "Not an aspect"
            st.button(wrong, on_click=give, args=(NOT_MENTIONED,))


def _take_back(answers: list[str]) -> None:
    del answers[-1:]


def _teaches(quote: Quote, label: str) -> bool:
    """A term cannot be taught as not mentioned."""
    return label != quote.finding.label and label in quote.finding.probabilities


def _keeping(fixes: list[Example]) -> None:
    if not fixes:
        return
    count = f"{len(fixes)} fix{'es' * (len(fixes) > 1)}"
    st.download_button(f"Download {count}", corrections_csv(fixes), "corrections.csv", "text/csv")
    if is_owner() and st.button(f"Keep {count} to train on"):
        with user_errors():
            add_corrections(fixes)
            st.success("Kept with your corrections.")
