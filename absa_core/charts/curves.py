"""Learning curves."""

from collections.abc import Mapping, Sequence
from typing import Any

import plotly.graph_objects as go

from absa_core.charts.figure import figure
from absa_core.charts.palette import SERIES

_SIDES = {
    "train": ("training", SERIES[0], "solid"),
    "validation": ("validation", SERIES[1], "dash"),
}
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"}


def epoch_curves(epochs: Sequence[Mapping[str, float]]) -> go.Figure:
    """Loss beside accuracy, epoch by epoch, from a card's epochs."""
    traces = []
    for side in _SIDES:
        traces.append(_by_epoch(epochs, side, "loss"))
        traces.append(
            _by_epoch(epochs, side, "accuracy")
            | {"xaxis": "x2", "yaxis": "y2", "showlegend": False}
        )
    fixed = {"automargin": True, "fixedrange": True}
    along = {"title": {"text": "epoch"}, "dtick": max(1, len(epochs) // 5)}
    return figure(
        traces,
        height=280,
        showlegend=True,
        legend=_LEGEND,
        xaxis=along | {"domain": [0, 0.46]},
        yaxis={"title": {"text": "loss"}, "rangemode": "tozero"},
        xaxis2=along | fixed | {"domain": [0.54, 1], "anchor": "y2"},
        yaxis2=fixed
        | {"title": {"text": "accuracy"}, "anchor": "x2", "side": "right", "tickformat": ".0%"},
    )


def _by_epoch(epochs: Sequence[Mapping[str, float]], side: str, measure: str) -> dict[str, Any]:
    name, colour, dash = _SIDES[side]
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "legendgroup": name,
        "x": [epoch["epoch"] for epoch in epochs],
        "y": [epoch.get(f"{side}_{measure}") for epoch in epochs],
        "line": {"color": colour, "dash": dash},
        "hovertemplate": "%{y:.1%}" if measure == "accuracy" else "%{y:.3f}",
    }
