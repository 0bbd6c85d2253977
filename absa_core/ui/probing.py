"""For the sceptic: change the text, or change the model."""

from collections.abc import Sequence

import streamlit as st

from absa_core import Analysis, Analyzer, Verdict
from absa_core.charts.palette import in_words
from absa_core.charts.sentence import name_of
from absa_core.explanations import blanked, what_if
from absa_core.models.catalogue import DEFAULTS
from absa_core.ui import models_in_use
from absa_core.ui.scene import Scene, Span
from absa_core.ui.verdicts import side_by_side
from absa_core.ui.word_widgets import clickable_words

REFERENCE = "reference-atae-lstm"
WITHOUT_GLOVE = "Our copy of the reference was trained without GloVe word vectors."


def what_if_view(analyzer: Analyzer, before: Analysis) -> None:
    state = st.session_state
    if state.get("what_if_of") != before.text:
        state.what_if_of, state.what_if_text, state.struck = before.text, before.text, set()
    edited = st.text_area(
        "Edit the text",
        key="what_if_text",
        height=68,
        persist_state="session",
        on_change=state.struck.clear,
    )

    def strike(word: Span) -> None:
        if state.what_if_text == edited:
            state.struck ^= {word}

    struck = dict.fromkeys(state.struck, "neutral")
    label = "Or click words to strike them out."
    clickable_words(edited, struck, strike, label=label, key="strike", strike=True)
    before_and_after(before, what_if(analyzer, before, blanked(edited, struck)))


def before_and_after(before: Analysis, after: Analysis, *, large: bool = False) -> None:
    if after.note:
        st.info(after.note)
        return
    old, new = ([*a.aspects, a.overall] for a in (before, after))
    if large:  # one idea on the screen
        old, new = old[:1], new[:1]
    else:
        st.text(_changes(old, new, "No verdict has changed."))
    side_by_side(("Before", before.text, old), ("After", after.text, new), large=large)


def compare_view(scene: Scene) -> None:
    names = [*models_in_use.names_for("aspect"), *models_in_use.names_for("overall")]
    in_use = models_in_use.name_in_use("aspect")
    other = REFERENCE if in_use == DEFAULTS["aspect"] else in_use
    left, right = st.columns(2)
    one = left.selectbox("One model", names, names.index(DEFAULTS["aspect"]))
    other = right.selectbox("Another", names, names.index(other) if other in names else 0)
    first, second = _verdicts(scene, one), _verdicts(scene, other)
    if not (first or second):
        st.info("No aspect was found. Type an aspect or pick a topic.")
    else:
        st.text(_changes(first, second, "The two do not disagree on any verdict."))
    side_by_side((one, scene.text, first), (other, scene.text, second))
    if REFERENCE in (one, other):
        st.caption(WITHOUT_GLOVE)


def _verdicts(scene: Scene, name: str) -> Sequence[Verdict]:
    analysis = scene.analyze(models_in_use.analyzer(name))
    is_overall = models_in_use.model(name).config.role == "overall"
    return [analysis.overall] if is_overall else analysis.aspects


def _changes(old: Sequence[Verdict], new: Sequence[Verdict], none: str) -> str:
    def labels(verdicts: Sequence[Verdict]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for verdict in verdicts:
            found.setdefault(name_of(verdict), []).append(in_words(verdict.label))
        return found

    before, after = labels(old), labels(new)
    changed = [
        f"{name}: {', '.join(said)} → {', '.join(after[name])}"
        for name, said in before.items()
        if after.get(name, said) != said
    ]
    return " · ".join(changed) or none
