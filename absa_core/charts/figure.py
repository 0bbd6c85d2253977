"""What all figures have in common."""

from html import escape
from typing import Any

import plotly.graph_objects as go

TOOLBAR = {
    "modeBarButtons": [["toImage"]],
    "displaylogo": False,
    "toImageButtonOptions": {"format": "png", "filename": "chart", "scale": 3},
}


def figure(traces: list[Any], *, height: int, **layout: Any) -> go.Figure:
    """A figure without margins or zoom. Plain dicts are the quickest traces to build."""
    for axis in ("xaxis", "yaxis"):
        layout[axis] = {"automargin": True, "fixedrange": True} | layout.get(axis, {})
    defaults = {"margin": {"l": 4, "r": 4, "t": 22, "b": 4}, "showlegend": False}
    return go.Figure(traces, defaults | layout | {"height": height})


def literal(text: str, longest: int = 28) -> str:
    """Plotly reads labels as HTML, and one between dollar signs as maths."""
    text = text if len(text) <= longest else f"{text[: longest - 1]}…"
    return escape(text, quote=False).replace("$", "&#36;")


def ticks(labels: list[str]) -> dict[str, Any]:
    """An axis of positions with these labels. Equal labels would merge on a category axis."""
    return {
        "tickvals": list(range(len(labels))),
        "ticktext": [literal(text) for text in labels],
        # Slanted the other way, the last label would overflow, and Plotly would drop it.
        "autotickangles": [0, -45, -90],
        "ticklabeloverflow": "allow",
    }
