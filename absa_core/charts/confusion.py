"""Which labels a model takes for which."""

from collections.abc import Mapping

import plotly.graph_objects as go

from absa_core.charts.figure import figure, literal, ticks
from absa_core.charts.palette import in_words

_NUMBERED = 12  # with more labels than this, a count shows on hovering
# Opaque, so that the colour that Plotly picks for a count can be read in either theme.
_SHADES = [[0, "#e9e7f5"], [1, "#3d2f96"]]


def confusion_matrix(confusion: Mapping[str, Mapping[str, int]]) -> go.Figure:
    """A row for each label of the data. A cell's shade is its share of the row."""
    rows = list(map(in_words, confusion))
    columns = list(map(in_words, next(iter(confusion.values()))))
    counts = [list(row.values()) for row in confusion.values()]
    cells = {
        "type": "heatmap",
        "z": [[count / sum(row) for count in row] for row in counts],
        "zmin": 0,
        "zmax": 1,
        "text": counts,
        "texttemplate": "%{text:,}" if len(columns) <= _NUMBERED else "",
        "textfont": {"size": 15 if len(columns) <= 6 else 11},
        "customdata": [[f"{literal(a)}, taken for {literal(b)}" for b in columns] for a in rows],
        "hovertemplate": "%{customdata}: %{text:,} (%{z:.0%})<extra></extra>",
        "colorscale": _SHADES,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    bare = {"showgrid": False, "zeroline": False}
    return figure(
        [cells],
        height=120 + max(18 * len(rows), min(56 * len(rows), 340)),
        xaxis=ticks(columns) | bare | {"title": {"text": "the model said"}, "side": "top"},
        yaxis=ticks(rows) | bare | {"title": {"text": "the data says"}, "autorange": "reversed"},
    )
