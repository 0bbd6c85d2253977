"""Putting figures and HTML on a page."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from absa_core.charts.figure import TOOLBAR
from absa_core.charts.sentence import STYLE


def chart(figure: go.Figure, *, key: str, **options: Any) -> Any:
    """With a toolbar that saves a PNG for slides. `options` go to `st.plotly_chart`."""
    return st.plotly_chart(figure, key=key, config=TOOLBAR, **options)


def html(*parts: str, large: bool = False) -> None:
    """HTML in which users' text is escaped. `large` is for a projector."""
    st.html(f'{STYLE}<div class="{"absa-large" * large}"><div>{"".join(parts)}</div></div>')
