"""The two widgets that Streamlit lacks: words to click, and attention that moves."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from absa_core import AspectResult
from absa_core.charts.palette import signed, tint
from absa_core.charts.sentence import strengths
from absa_core.text.document import Document
from absa_core.ui.navigation import ASSETS
from absa_core.ui.scene import Span


def clickable_words(
    text: str,
    marked: Mapping[Span, str],
    on_click: Callable[[Span], None],
    *,
    label: str,
    key: str,
    strike: bool = False,
) -> None:
    """`marked` gives the spans that are chosen, each with the label whose colour it takes."""
    document = Document(text)
    words = [word | {"tint": None} for word in _words(document)]
    for span, colour_of in marked.items():
        for position in range(*document.locate(*span)):
            words[position]["tint"] = "none" if strike else tint(colour_of, 0.5)

    def clicked() -> None:
        word = st.session_state[key].clicked
        if word:
            on_click((word["start"], word["end"]))

    data = {"words": words, "label": label, "strike": strike}
    st.caption(label)
    _component("clickable_words")(data=data, key=key, on_clicked_change=clicked)


def attention_switch(text: str, results: Sequence[AspectResult]) -> None:
    aspects = [
        {
            "name": f"{result.aspect}: {signed(result.label)}",
            "tint": tint(result.label, 0.45),
            "term": [word.start for word in result.words if result.is_about(word)],
            "tints": {
                word.start: tint(result.label, strength)
                for word, strength in zip(result.words, strengths(result.words), strict=True)
            },
        }
        for result in results
    ]
    data = {"words": _words(Document(text)), "aspects": aspects}
    _component("attention_switch")(data=data, key="attention_switch")


def _words(document: Document) -> list[dict[str, Any]]:
    text, starts, ends = document.text, document.starts, document.ends
    return [
        {"gap": text[before:start], "text": text[start:end], "start": start, "end": end}
        for before, start, end in zip([*starts[:1], *ends], starts, ends, strict=False)
    ]


def _component(name: str) -> Callable[..., Any]:
    """Registered at each use, since the registry belongs to a server and not to this module."""
    css, js = ((ASSETS / file).read_text(encoding="utf-8") for file in ("words.css", f"{name}.js"))
    return st.components.v2.component(name, html='<div id="root"></div>', css=css, js=js)
