"""The text and aspects on show. They follow the visitor from page to page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import streamlit as st

from absa_core import Analysis, Analyzer
from absa_core.ui.models_in_use import use_model
from absa_core.ui.navigation import PAGES

Span = tuple[int, int]
OPENING = "The pasta was divine but our waiter was rude"


@dataclass(frozen=True)
class Scene:
    text: str = OPENING
    spans: tuple[Span, ...] | None = None  # None: the terms that the finder sees
    typed: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()

    def analyze(self, analyzer: Analyzer) -> Analysis:
        """Topics that this model lacks are asked as typed aspects, which says so on the page."""
        topics = [topic for topic in self.topics if topic in analyzer.topics]
        typed = [*self.typed, *(topic for topic in self.topics if topic not in topics)]
        spans = self.terms(analyzer)
        if not analyzer.aspect_model.config.judges_terms and not (typed or topics):
            topics = list(analyzer.topics)
        analysis = analyzer.analyze(self.text, [*spans, *typed], topics)
        # A typed word may be a clicked one too.
        once = {result.span or number: result for number, result in enumerate(analysis.aspects)}
        return replace(analysis, aspects=tuple(once.values()))

    def terms(self, analyzer: Analyzer) -> tuple[Span, ...]:
        if not analyzer.aspect_model.config.judges_terms:
            return ()
        return tuple(analyzer.find_terms(self.text)) if self.spans is None else self.spans


def scene() -> Scene:
    return st.session_state.setdefault("scene", Scene())


def show(new: Scene) -> None:
    st.session_state.scene = new


def open_in_explore(
    text: str, *, span: Span | None = None, topics: Iterable[str] = (), model: str | None = None
) -> None:
    """Leaves the page, for Explore on this text with this term or these topics."""
    if model:
        use_model(model)
    topics = tuple(topics)
    show(Scene(text, (span,) if span else () if topics else None, topics=topics))
    st.switch_page(PAGES["Explore"][0])
