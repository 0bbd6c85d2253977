"""Six steps for people who have never heard of an LSTM. Every picture is computed live."""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from typing import NamedTuple

import streamlit as st

from absa_core import Analysis, Analyzer
from absa_core.charts.palette import in_words
from absa_core.charts.sentence import headline, note, tinted, verdict_html
from absa_core.charts.words import heat_map
from absa_core.explanations import what_if
from absa_core.ui import models_in_use
from absa_core.ui.drawing import chart, html
from absa_core.ui.inputs import SARCASM
from absa_core.ui.messages import plain
from absa_core.ui.probing import REFERENCE, WITHOUT_GLOVE, before_and_after
from absa_core.ui.scene import OPENING, Scene, show
from absa_core.ui.word_widgets import attention_switch

THREE = "The view was stunning, the bed was lumpy and the staff were lovely."
_SHOWN = 6  # aspects on one screen


class Step(NamedTuple):
    title: str
    text: str
    draw: Callable[[Analyzer, Analysis], None]
    needs_aspects: bool = True


def tour() -> None:
    number = st.session_state.setdefault("tour_step", 0)
    step = STEPS[number]

    def go(by: int) -> None:
        st.session_state.tour_step = (number + by) % len(STEPS)

    def typed() -> None:  # the other parts go on with the same sentence
        show(Scene(st.session_state.tour_text.strip() or OPENING))

    with st.container(horizontal=True, vertical_alignment="center"):
        # Neither is ever disabled, which would drop the keyboard's focus.
        st.button("Back", on_click=go, args=(-1 * bool(number),))
        onward = "Start again" if step is STEPS[-1] else "Next"
        st.button(onward, key="tour_next", on_click=go, args=(1,), type="primary")
        own = st.text_input(
            "A sentence from the audience",
            key="tour_text",
            on_change=typed,
            placeholder="Try a sentence from the audience",
            label_visibility="collapsed",
            persist_state="session",
        )
    st.header(f"{number + 1} of {len(STEPS)}. {step.title}", anchor=False)

    analyzer = models_in_use.analyzer()
    analysis = analyzer.analyze(own.strip() or step.text)
    if not analysis.aspects:  # the sentence may still imply a topic
        analysis = analyzer.analyze(analysis.text, topics=analyzer.topics)
    spoken = [result for result in analysis.aspects if result.label != "not_mentioned"]
    analysis = replace(analysis, aspects=tuple(spoken[:_SHOWN]))
    if analysis.note:
        st.info(analysis.note)
    elif step.needs_aspects and not spoken:
        st.info("No aspect was found. Try a sentence that names what it praises or faults.")
    else:
        step.draw(analyzer, analysis)


def _say(text: str) -> None:
    html(f'<p class="absa-said">{escape(text)}</p>', large=True)


def _one_label(_: Analyzer, analysis: Analysis) -> None:
    with st.container(border=True):
        html(verdict_html(analysis.text, analysis.overall), large=True)
    question = "Good or bad about what?" if analysis.overall.label == "mixed" else "But about what?"
    _say(
        f"A model that gives one label for the whole sentence says "
        f"“{in_words(analysis.overall.label)}”. {question} To act on it, you need to know."
    )


def _switch(_: Analyzer, analysis: Analysis) -> None:
    attention_switch(analysis.text, analysis.aspects)
    _say("Name an aspect, and the model reads the same words again. The tint is where it looks.")


def _heat_map(_: Analyzer, analysis: Analysis) -> None:
    chart(heat_map(analysis), key="tour_heat_map")
    _say("One row for each aspect. Blue (+) is praise and orange (−) a complaint.")


def _reference(_: Analyzer, analysis: Analysis) -> None:
    ours = analysis.aspects[:2]
    spans = tuple(result.span for result in ours if result.span)
    asked = Scene(analysis.text, spans, topics=tuple(r.aspect for r in ours if not r.span))
    classic = asked.analyze(models_in_use.analyzer(REFERENCE)).aspects[:2]
    sides = {"The classic ATAE-LSTM": classic, "Ours": ours}
    for column, (title, results) in zip(st.columns(2, border=True), sides.items(), strict=True):
        with column:
            shown = (headline(r) + tinted(asked.text, r.words, r.label, r.span) for r in results)
            html(note(title), *shown, large=True)
    _say("The classic is not told where the aspect stands, so it often gives all one verdict.")
    st.caption(f"In fairness, ours has also learned from far more data. {WITHOUT_GLOVE}")


def _change_a_word(analyzer: Analyzer, analysis: Analysis) -> None:
    result = analysis.aspects[0]
    words = [word for word in result.words if not result.is_about(word)] or list(result.words)
    left, right = st.columns(2)
    most = max(words, key=lambda word: word.attention)
    word = left.selectbox("Change", words, words.index(most), format_func=lambda word: word.text)
    new = right.text_input("to", "awful" if result.label == "positive" else "wonderful")
    text = analysis.text[: word.start] + new + analysis.text[word.end :]
    before_and_after(analysis, what_if(analyzer, analysis, text), large=True)


def _failures(analyzer: Analyzer, analysis: Analysis) -> None:
    with st.container(border=True):
        html(verdict_html(analysis.text, (*analysis.aspects, analysis.overall)[0]), large=True)
    card = analyzer.aspect_model.card
    figures = [figure for figure in card.figures if figure.measure == "accuracy"][:3]
    _say(
        "Would you agree? It takes words at face value, so sarcasm often fools it."
        + " This is how often it is right on tests that it never saw:" * bool(figures)
    )
    with st.container(horizontal=True):
        for figure in figures:
            st.metric(plain(f"{figure.test} ({figure.count:,} cases)"), f"{figure.value:.0%}")


STEPS = (
    Step("One label is not enough", OPENING, _one_label, needs_aspects=False),
    Step("Switch aspect, and the attention moves", OPENING, _switch),
    Step("Every aspect at once", THREE, _heat_map),
    Step("The classic model beside ours", OPENING, _reference),
    Step("Change a word, and the verdict follows", OPENING, _change_a_word),
    Step("Where it fails", SARCASM, _failures, needs_aspects=False),
)
