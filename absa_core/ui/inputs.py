"""Choosing the text and its aspects."""

from dataclasses import replace
from functools import partial

import streamlit as st

from absa_core import Analysis, Analyzer
from absa_core.errors import InputError
from absa_core.ui.messages import plain
from absa_core.ui.scene import OPENING, Scene, Span, scene, show
from absa_core.ui.word_widgets import clickable_words

SARCASM = "Thanks for the wonderful service, I only had to ask five times."
EXAMPLES = {
    "Two opinions in one sentence": Scene(OPENING),
    "Topics that are only implied": Scene(
        "We queued for an hour and then paid a fortune.", (), topics=("service", "price", "food")
    ),
    "A negated complaint": Scene("No problems with the zip, but the lining isn't very warm."),
    "The opinion comes later": Scene("My friend chose the duck. It was tough and greasy."),
    "Typed in a hurry": Scene("room was spotles but the recepshun staff were realy unhelpfull"),
    "A whole review": Scene(
        "We stayed three nights in May. The room was bright and the bed wonderfully soft, though "
        "the shower barely dripped. Breakfast cost extra and wasn't worth it. Still, you can't "
        "beat the location."
    ),
    "Hard: sarcasm": Scene(SARCASM),
    "Hard: a comparison": Scene("The old keyboard was far better than this new trackpad."),
    "Hard: facts, no opinion word": Scene("The soup arrived after the dessert."),
}


def text_input(analyzer: Analyzer) -> None:
    """The text, and examples to put in its place."""
    own = (*analyzer.overall_model.card.examples, *analyzer.aspect_model.card.examples)
    examples = {text: Scene(text) for text in own} | EXAMPLES

    def typed() -> None:
        show(replace(scene(), text=st.session_state.text, spans=None))

    def picked() -> None:
        show(examples.get(st.session_state.example, scene()))

    st.session_state.text = scene().text
    st.session_state.example = next((n for n, s in examples.items() if s == scene()), None)
    left, right = st.columns([2, 1])
    left.text_area("Text", key="text", on_change=typed, height=68 + 70 * (len(scene().text) > 160))
    right.selectbox("Examples", examples, key="example", on_change=picked, placeholder="Pick one")


def aspect_input(analyzer: Analyzer, analysis: Analysis) -> None:
    """Words to click, a box for any aspect, and the model's topics."""
    current = scene()
    clickable_words(
        current.text,
        {result.span: result.label for result in analysis.aspects if result.span},
        partial(_toggle, current.text, analyzer),
        label="Click a word to add or remove it as an aspect. Neighbours join into a phrase.",
        key="words",
    )
    left, right = st.columns(2)
    st.session_state.typed, st.session_state.topics = list(current.typed), list(current.topics)
    left.multiselect(
        "Type any aspect",
        current.typed,
        key="typed",
        accept_new_options=True,
        placeholder="A word or a phrase, then Enter",
        on_change=lambda: show(
            replace(scene(), typed=tuple(filter(str.strip, st.session_state.typed)))
        ),
    )
    sets = {f"all {name} topics": topics for name, topics in analyzer.topic_sets.items()}

    def topics_picked() -> None:
        names = (topic for name in st.session_state.topics for topic in sets.get(name, [name]))
        show(replace(scene(), topics=tuple(dict.fromkeys(names))))

    right.multiselect(
        "Topics, which a text may only imply",
        list(dict.fromkeys([*sets, *analyzer.topics, *current.topics])),
        key="topics",
        placeholder="Pick topics, or a whole set",
        select_all=False,
        on_change=topics_picked,
    )


def scene_input(analyzer: Analyzer) -> Analysis | None:
    """The controls for the scene. None, with the reason shown, where there is nothing to judge."""
    text_input(analyzer)
    if not scene().text.strip():
        st.info("Type or paste a text to analyse, or pick an example.")
        return None
    try:
        analysis = scene().analyze(analyzer)
    except InputError:
        if scene().typed or scene().spans:  # so that the cause can be removed
            st.button("Reset the aspects", on_click=show, args=(Scene(scene().text),))
        raise
    if analysis.note:
        st.info(plain(analysis.note))
        return None
    aspect_input(analyzer, analysis)
    return analysis


def _toggle(text: str, analyzer: Analyzer, word: Span) -> None:
    current = scene()
    if current.text != text:  # the click also committed an edit of the text
        return
    hit = [
        result
        for result in current.analyze(analyzer).aspects
        if result.span and result.span[0] < word[1] and word[0] < result.span[1]
    ]
    spans = [span for span in current.terms(analyzer) if all(span != r.span for r in hit)]
    if not hit:
        start, end = word
        joined = [
            span for span in spans if text[min(span[1], end) : max(span[0], start)] in ("", " ")
        ]
        spans = [span for span in spans if span not in joined]
        spans.append((min(s for s, _ in (word, *joined)), max(e for _, e in (word, *joined))))
    typed = tuple(name for name in current.typed if all(name != r.aspect for r in hit))
    show(replace(current, spans=tuple(sorted(spans)), typed=typed))
