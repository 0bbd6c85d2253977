"""Putting figures and HTML on a page."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from absa_core.charts.figure import TOOLBAR
from absa_core.charts.sentence import STYLE


def chart(figure: go.Figure, *, key: str, **options: Any) -> Any:
    """With a toolbar that saves a PNG for slides. `options` go to `st.plotly_chart`."""
    return st.plotly_chart(figure, key=key, config=TOOLBAR, **options)


def html(*parts: str) -> None:
    """HTML from `absa_core.charts`, in which users' text is escaped."""
    st.html(STYLE + "".join(parts))
