"""Learning curves."""

from collections.abc import Mapping, Sequence
from typing import Any

import plotly.graph_objects as go

from absa_core.charts.figure import figure, literal, ticks
from absa_core.charts.palette import NEUTRAL, SERIES, colour, signed
from absa_core.training.record import Run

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


def loss_curve(run: Run, earlier: Sequence[Run] = (), *, small: bool = False) -> go.Figure:
    """Training loss step by step and validation loss by epoch, over those of earlier runs."""
    traces = []
    for number, other in enumerate(earlier):
        line = {"color": (*SERIES[2:], NEUTRAL)[number % (len(SERIES) - 1)], "width": 1}
        group = {"legendgroup": other.id, "name": literal(other.name)}
        traces.append(_by_step(other) | group | {"line": line})
        validation = _by_epoch(other.epochs, "validation", "loss")
        dashed = {"line": line | {"dash": "dash"}, "mode": "lines", "showlegend": False}
        traces.append(validation | group | dashed)
    traces += [_by_step(run), _by_epoch(run.epochs, "validation", "loss")]
    epochs = max(each.settings.get("epochs", 1) for each in (run, *earlier))
    return figure(
        traces,
        height=150 if small else 280,
        showlegend=True,
        legend=_LEGEND,
        xaxis={"range": [0, 1.02 * epochs], "title": {"text": None if small else "epoch"}},
        yaxis={"title": {"text": "loss", "standoff": 4}, "rangemode": "tozero"},
    )


def accuracy_curve(run: Run) -> go.Figure:
    return figure(
        [_by_epoch(run.epochs, side, "accuracy") for side in _SIDES],
        height=280,
        showlegend=True,
        legend=_LEGEND,
        xaxis={"range": [0, 1.02 * run.settings.get("epochs", 1)], "title": {"text": "epoch"}},
        yaxis={"title": {"text": "accuracy", "standoff": 4}, "tickformat": ".0%"},
    )


def attention_by_epoch(run: Run) -> go.Figure:
    """The probe's words across, and a row for each epoch with its verdict."""
    glimpses = run.glimpses[: -1 : len(run.glimpses) // 22 + 1] + run.glimpses[-1:]
    words = [word.text for word in glimpses[0].words]
    rows = [f"{seen.epoch or 'before'}: {signed(seen.label)}" for seen in glimpses]
    heat = {
        "type": "heatmap",
        "z": [[word.attention for word in seen.words] for seen in glimpses],
        "zmin": 0,
        "colorscale": [[0, "rgba(124,108,224,0.06)"], [1, "rgba(124,108,224,1)"]],
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
        "hovertemplate": "%{z:.0%}<extra></extra>",
    }
    plain = {"showgrid": False, "zeroline": False}
    return figure(
        [heat],
        height=90 + 20 * len(rows),
        xaxis=ticks(words) | plain | {"side": "top"},
        yaxis=ticks(rows) | plain | {"autorange": "reversed"},
    )


def count_bars(counts: Mapping[str, int], *, are_labels: bool = False) -> go.Figure:
    bars = {
        "type": "bar",
        "orientation": "h",
        "x": list(counts.values()),
        "y": list(range(len(counts))),
        "texttemplate": "%{x:,}",
        "textposition": "outside",
        "hoverinfo": "skip",
        "marker": {"color": list(map(colour, counts)) if are_labels else SERIES[0]},
    }
    names = [signed(name) if are_labels else name for name in counts]
    return figure(
        [bars],
        height=30 + max(200, 20 * len(counts)),
        xaxis={"visible": False, "range": [0, 1.25 * max(counts.values(), default=1)]},
        yaxis=ticks(names) | {"autorange": "reversed"},
    )


def _by_step(run: Run) -> dict[str, Any]:
    name, line_colour, _ = _SIDES["train"]
    return {
        "type": "scatter",
        "mode": "lines" if len(run.points) > 1 else "markers",
        "name": name,
        "x": [point.epoch for point in run.points],
        "y": [point.loss for point in run.points],
        "line": {"color": line_colour},
        "hovertemplate": "%{y:.3f}",
    }


def _by_epoch(epochs: Sequence[Mapping[str, float]], side: str, measure: str) -> dict[str, Any]:
    name, line_colour, dash = _SIDES[side]
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": name,
        "legendgroup": name,
        "x": [epoch["epoch"] for epoch in epochs],
        "y": [epoch.get(f"{side}_{measure}") for epoch in epochs],
        "line": {"color": line_colour, "dash": dash},
        "hovertemplate": "%{y:.1%}" if measure == "accuracy" else "%{y:.3f}",
    }
