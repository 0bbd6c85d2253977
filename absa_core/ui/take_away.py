"""A link that restores the scene, and a file that opens offline."""

from collections.abc import Iterator
from urllib.parse import urlencode, urljoin

import plotly.graph_objects as go
import streamlit as st

from absa_core import Analysis, Analyzer
from absa_core.charts.sentence import note, verdict_html
from absa_core.charts.standalone import standalone_page
from absa_core.charts.words import attention_bars, contribution_waterfall, removal_bars
from absa_core.errors import InputError
from absa_core.explanations import strongest_push, summary, word_removal
from absa_core.models.catalogue import DEFAULTS
from absa_core.ui.models_in_use import name_in_use, use_model
from absa_core.ui.scene import Scene, scene, show

_LONGEST_LINK = 8_000  # what servers and proxies commonly accept
_CHARTED = 40  # verdicts; a browser draws no more than that in good time


def take_away(analyzer: Analyzer, analysis: Analysis) -> None:
    names = [name_in_use("aspect"), name_in_use("overall")]
    with st.container(horizontal=True):
        wanted = st.button("Make a link", icon=":material/link:")
        st.download_button(
            "Download as one HTML file",
            lambda: standalone_page("Aspect sentiment", _report(analyzer, analysis, names)),
            "aspect-sentiment.html",
            "text/html",
            on_click="ignore",
            icon=":material/download:",
        )
    st.caption("For a slide, point at any chart and press its camera button.")
    if not wanted:
        return
    current = scene()
    query = {
        "text": current.text,
        "span": [f"{start}-{end}" for start, end in current.terms(analyzer)],
        "aspect": current.typed,
        "topic": current.topics,
        "model": names,
    }
    link = f"{urljoin(st.context.url or '/', '.')}?{urlencode(query, doseq=True)}"
    if len(link) > _LONGEST_LINK:
        st.warning("This text is too long for a link. Download the HTML file instead.")
    else:
        st.code(link, language=None, wrap_lines=True)
        st.caption("The link holds the text, so whoever gets it can read the text.")


def follow_link() -> None:
    """Puts a link's scene on show, once, and takes the text out of the address bar."""
    if "text" not in st.query_params:
        return
    text = st.query_params["text"]
    spans, typed, topics, models = map(
        st.query_params.get_all, ("span", "aspect", "topic", "model")
    )
    st.query_params.clear()
    try:
        pairs = tuple((int(start), int(end)) for start, end in (s.split("-") for s in spans))
    except ValueError:
        raise InputError("This link is damaged: its spans are not like 4-9.") from None
    show(Scene(text, pairs if pairs or typed or topics or models else None, (*typed,), (*topics,)))
    for name in models or DEFAULTS.values():
        use_model(name)


def _report(analyzer: Analyzer, analysis: Analysis, names: list[str]) -> Iterator[str | go.Figure]:
    yield note(f"Judged by the models {' and '.join(names)}. A deeper tint is more attention.")
    for number, verdict in enumerate((analysis.overall, *analysis.aspects)):
        yield "<hr>" + verdict_html(analysis.text, verdict)
        if verdict.words and verdict.label != "not_mentioned" and number < _CHARTED:
            falls = word_removal(analyzer, analysis.text, verdict)
            yield note(summary(verdict, falls))
            yield attention_bars(verdict)
            if strongest_push(verdict):
                yield contribution_waterfall(verdict)
            yield removal_bars(verdict, falls)
