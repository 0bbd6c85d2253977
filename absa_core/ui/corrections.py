"""Marking a verdict wrong, and looking after what was marked."""

import streamlit as st

from absa_core import AspectResult, Verdict
from absa_core.charts.palette import in_words
from absa_core.data.corrections import (
    add_corrections,
    corrections_csv,
    read_corrections,
    remove_corrections,
)
from absa_core.data.examples import Example
from absa_core.ui.messages import plain, user_errors
from absa_core.ui.owner import OWNER_ONLY, is_owner


def correction_button(text: str, verdict: Verdict, key: str) -> None:
    if not is_owner():
        return
    label = st.menu_button(
        "Wrong?",
        [label for label in verdict.probabilities if label != verdict.label],
        format_func=lambda label: plain(f"It should be {in_words(label)}"),
        key=f"{key}_correction",
        type="tertiary",
        icon=":material/edit:",
    )
    if label:
        with user_errors():
            add_corrections([_example(text, verdict, label)])
            st.success("Kept. Add your corrections to a run from the sidebar.")


def corrections_list() -> None:
    st.subheader("Your corrections")
    if not is_owner():
        st.info(OWNER_ONLY)
        return
    corrections = read_corrections()
    if not corrections:
        st.caption("None yet. Press “Wrong?” under a verdict and give the right one.")
        return
    rows = [
        {"Aspect": c.aspect or "(whole text)", "Should be": in_words(c.label), "Text": c.text}
        for c in corrections
    ]
    # The key follows the list, so that a selection never outlives the rows it was made on.
    key = f"corrections_{hash(tuple(corrections))}"
    st.dataframe(rows, hide_index=True)
    chosen = st.multiselect(
        "Remove",
        corrections,
        format_func=lambda c: f"{c.aspect or 'whole text'}: {in_words(c.label)} · {c.text[:80]}",
        key=key,
        placeholder="Choose corrections to remove",
    )
    with st.container(horizontal=True):
        if st.button("Remove the chosen", disabled=not chosen):
            remove_corrections(chosen)
            st.rerun()
        st.download_button("Download as CSV", corrections_csv(corrections), "corrections.csv")


def _example(text: str, verdict: Verdict, label: str) -> Example:
    if not isinstance(verdict, AspectResult):
        return Example(text, label)
    if verdict.span:
        return Example(text, label, verdict.aspect, verdict.span)
    if verdict.label != "not_mentioned":  # a topic's verdict is on one sentence
        text = text[slice(*verdict.evidence.extent())]
    return Example(text, label, verdict.aspect, is_topic=True)
