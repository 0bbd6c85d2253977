"""Figures for a file of reviews."""

from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go

from absa_core.charts.figure import figure, literal, ticks
from absa_core.charts.palette import NEGATIVE, NEUTRAL, colour, signed, tint
from absa_core.intervals import wilson
from absa_core.reviews.comparisons import RatingGap, Split
from absa_core.reviews.tallies import Tally

_NAME = 18  # characters; more would leave a phone no room for the bars
_LEGEND = {
    "orientation": "h",
    "yref": "container",
    "y": 1,
    "yanchor": "top",
    "xref": "container",
    "x": 0,
}
_ZERO = {"zeroline": True, "zerolinecolor": NEUTRAL, "zerolinewidth": 1}
_LINES = {"positive": ("praise it", "circle"), "negative": ("criticise it", "square")}


def points(share: float) -> str:
    """Net sentiment as people quote it, from −100 to +100."""
    return f"{round(100 * share):+}".replace("+0", "0").replace("-", "−")


def ranking(tallies: Sequence[Tally], chosen: str | None = None) -> go.Figure:
    """A row for each tally: diverging bars of reviews, and net sentiment with its interval."""
    rows = list(range(len(tallies)))
    hover = {"hovertext": list(map(_described, tallies)), "hoverinfo": "text"}
    left = [-t.negative - (t.neutral + t.mixed) / 2 for t in tallies]
    traces, edges = [], left
    for label in ("negative", "neutral", "mixed", "positive"):
        counts = [tally.count(label) for tally in tallies]
        bar = {"type": "bar", "orientation": "h", "y": rows, "x": counts, "base": edges}
        look = {
            "name": signed(label),
            "marker": {"color": colour(label)},
            "showlegend": any(counts),
        }
        traces.append(bar | look | hover | {"unselected": {"marker": {"opacity": 1}}})
        edges = [edge + count for edge, count in zip(edges, counts, strict=True)]
    spans = [(100 * t.net, 100 * t.interval[0], 100 * t.interval[1]) for t in tallies]
    dots = {"type": "scatter", "mode": "markers", "xaxis": "x2", "y": rows, "showlegend": False}
    shades = [
        colour("positive" if a > 0 else "negative" if b < 0 else "neutral") for _, a, b in spans
    ]
    dots |= {"x": [net for net, _, _ in spans], "marker": {"color": shades, "size": 9}}
    traces.append(dots | hover | {"error_x": _whiskers(spans)})
    names = [f"{literal(tally.name, _NAME)} ({tally.reviews:,})" for tally in tallies]
    names = [
        f"<b>▸ {n}</b>" if t.name == chosen else n for n, t in zip(names, tallies, strict=True)
    ]
    net = {"domain": [0.64, 1], "range": [-110, 110], "tickvals": [-100, 0, 100], "tickangle": 0}
    return figure(
        traces,
        height=105 + 30 * len(rows),
        barmode="overlay",
        showlegend=True,
        legend=_LEGEND | {"traceorder": "normal", "itemclick": False, "itemdoubleclick": False},
        xaxis={"domain": [0, 0.58], "title": "reviews", "showticklabels": False} | _ZERO,
        xaxis2=net | _ZERO | {"title": "net", "fixedrange": True},
        yaxis=_rows(names),
    )


def trend(split: Split) -> go.Figure:
    """The shares of each period's reviews that praise and criticise an aspect, with 95% bands."""
    places = list(range(len(split.sizes)))
    traces: list[dict[str, Any]] = []
    for label, (verb, symbol) in _LINES.items():
        pairs = [(t.count(label), n) for t, n in zip(split.tallies, split.sizes, strict=True)]
        lows, highs = zip(*(wilson(*pair) for pair in pairs), strict=True)
        band = {
            "x": places + places[::-1],
            "y": highs + lows[::-1],
            "fill": "toself",
            "mode": "none",
        }
        traces.append(
            band | {"fillcolor": tint(label, 0.2), "showlegend": False, "hoverinfo": "skip"}
        )
        line = {"x": places, "y": [k / n for k, n in pairs], "mode": "lines+markers"}
        look = {"name": f"{signed(label)[0]} {verb}", "marker": {"symbol": symbol, "size": 8}}
        hover = {"hovertext": [f"{k:,} of {n:,} {verb}" for k, n in pairs], "hoverinfo": "text"}
        traces.append(line | look | hover | {"line": {"color": colour(label)}})
    step = 1 + (len(places) - 1) // 12
    periods = {key: each[::step] for key, each in ticks([t.name for t in split.tallies]).items()}
    share = {"tickformat": ".0%", "title": "of all reviews", "rangemode": "tozero"}
    xaxis = periods | {"showgrid": False, "zeroline": False}
    return figure(traces, height=340, showlegend=True, legend=_LEGEND, xaxis=xaxis, yaxis=share)


def group_grid(splits: Sequence[Split]) -> go.Figure:
    """Net sentiment for each aspect and group. A cell is pale unless its interval is clear of 0."""
    table = [split.tallies for split in splits]
    trace = {
        "type": "heatmap",
        "z": [[max(0, t.interval[0]) + min(0, t.interval[1]) for t in row] for row in table],
        "text": [[points(t.net) if t.reviews else "" for t in row] for row in table],
        "hovertext": [list(map(_described, row)) for row in table],
        "hoverinfo": "text",
        "texttemplate": "%{text}",
        "textfont": {"color": "#222"},
        "zmin": -1,
        "zmax": 1,
        "colorscale": [[0, "#f0a04f"], [0.5, "#eceef1"], [1, "#6ba3e3"]],  # under dark text
        "showscale": False,
        "xgap": 3,
        "ygap": 3,
    }
    groups = ticks([tally.name for tally in table[0]]) | {"showgrid": False, "zeroline": False}
    names = [literal(split.aspect, _NAME) for split in splits]
    return figure([trace], height=105 + 30 * len(names), xaxis=groups, yaxis=_rows(names))


def rating_bars(gaps: Sequence[RatingGap]) -> go.Figure:
    trace = {
        "type": "bar",
        "orientation": "h",
        "y": list(range(len(gaps))),
        "x": [each.gap for each in gaps],
        "error_x": _whiskers([(g.gap, g.gap - g.margin, g.gap + g.margin) for g in gaps]),
        "marker": {"color": [NEGATIVE if g.is_clear else tint("neutral", 1) for g in gaps]},
        "hovertext": [f"{each.gap:+.1f} ± {each.margin:.1f}" for each in gaps],
        "hoverinfo": "text",
    }
    names = [f"{literal(each.aspect, _NAME)} ({each.reviews:,})" for each in gaps]
    xaxis = _ZERO | {"title": "difference in rating"}
    return figure([trace], height=85 + 30 * len(gaps), xaxis=xaxis, yaxis=_rows(names))


def _rows(names: list[str]) -> dict[str, Any]:
    """An axis that reads downwards. The names are escaped already."""
    lines = {"showgrid": False, "zeroline": False, "range": [len(names) - 0.5, -0.5]}
    return lines | {"tickvals": list(range(len(names))), "ticktext": names}


def _whiskers(spans: list[tuple[float, float, float]]) -> dict[str, Any]:
    above, below = [high - x for x, _, high in spans], [x - low for x, low, _ in spans]
    return {"array": above, "arrayminus": below, "color": NEUTRAL, "thickness": 1.5, "width": 3}


def _described(tally: Tally) -> str:
    low, high = map(points, tally.interval)
    return (
        f"{literal(tally.name)}: {tally.positive:,} positive, {tally.negative:,} negative,<br>"
        f"{tally.neutral:,} neutral, {tally.mixed:,} mixed<br>"
        f"net {points(tally.net)} ({low} to {high})"
    )
