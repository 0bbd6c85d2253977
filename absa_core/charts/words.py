"""Figures with a bar or a cell for each word."""

from collections.abc import Sequence

import plotly.graph_objects as go

from absa_core.charts.figure import figure, literal, ticks
from absa_core.charts.palette import NEUTRAL, colour, in_words, signed, tint
from absa_core.results import Analysis, AspectResult, Verdict, Word

MOST_BARS = 20  # more would not be legible on a phone
_AGAINST = {"positive": "negative", "negative": "positive"}


def attention_bars(verdict: Verdict, *, most: int = MOST_BARS) -> go.Figure:
    words = verdict.words
    return _bars(words, [word.attention for word in words], verdict.label, "attention", 150, most)


def removal_bars(
    verdict: Verdict, falls: Sequence[float | None], *, most: int = MOST_BARS
) -> go.Figure:
    tried = [(word, f) for word, f in zip(verdict.words, falls, strict=True) if f is not None]
    title = f"fall in {in_words(verdict.label)}"
    bars = _bars([w for w, _ in tried], [f for _, f in tried], verdict.label, title, 220, most)
    # A fixed scale, or a fall of half a point would fill the chart.
    return bars.update_layout(yaxis_range=[min([0, *(f for _, f in tried)]), 1])


def contribution_waterfall(verdict: Verdict, *, most: int = MOST_BARS) -> go.Figure:
    """Steps that add up to the verdict's score. The least words of a long text share a step."""
    values = [word.contribution or 0.0 for word in verdict.words]
    shown = _largest(values, most - 2)
    names, steps = [verdict.words[i].text for i in shown], [values[i] for i in shown]
    if len(shown) < len(values):
        names, steps = [*names, "other words"], [*steps, sum(values) - sum(steps)]
    trace = {
        "type": "waterfall",
        "x": list(range(len(steps) + 1)),
        "y": [*steps, sum(steps)],
        "measure": ["relative"] * len(steps) + ["total"],
        "hovertext": [f"{step:+.2f}" for step in (*steps, sum(steps))],
        "hoverinfo": "text",
        "increasing": {"marker": {"color": colour(verdict.label)}},
        "decreasing": {"marker": {"color": _against(verdict.label)}},
        "totals": {"marker": {"color": tint(verdict.label, 0.8)}},
        "connector": {"line": {"color": NEUTRAL, "width": 1}},
    }
    title = literal(f"towards {in_words(verdict.label)}")
    return figure([trace], height=220, xaxis=ticks([*names, "score"]), yaxis={"title": title})


def heat_map(analysis: Analysis) -> go.Figure:
    """A row for each aspect in its verdict's colour, and a column for each word."""
    results = [r for r in analysis.aspects if r.words and r.label != "not_mentioned"][:MOST_BARS]
    most: dict[tuple[int, str], float] = {}
    for word in (word for result in results for word in result.words):
        most[word.start, word.text] = max(word.attention, most.get((word.start, word.text), 0))
    every = sorted(most)
    columns = [every[i] for i in _largest([most[place] for place in every], 2 * MOST_BARS)]

    def row(number: int, result: AspectResult) -> dict[str, object]:
        attention = {word.start: word.attention for word in result.words}
        return {
            "type": "heatmap",
            "z": [[attention.get(start, 0) for start, _ in columns]],
            "y0": number,
            "zmin": 0,
            "zmax": max(attention.values()),
            "colorscale": [[0, tint("neutral", 0.15)], [1, colour(result.label)]],
            "showscale": False,
            "xgap": 3,
            "ygap": 3,
            "hovertemplate": "%{z:.0%}<extra></extra>",
        }

    lines = {"showgrid": False, "zeroline": False, "tickfont": {"size": 18}}
    names = ticks([f"{result.aspect[:16]} {signed(result.label)[0]}" for result in results])
    return figure(
        [row(number, result) for number, result in enumerate(results)],
        height=120 + 46 * len(results),
        xaxis=ticks([text for _, text in columns]) | lines | {"tickfont": {"size": 15}},
        yaxis=names | lines | {"autorange": "reversed"},
    )


def _bars(
    words: Sequence[Word], values: list[float], label: str, title: str, height: int, most: int
) -> go.Figure:
    shown = _largest(values, most)
    trace = {
        "type": "bar",
        "x": list(range(len(shown))),
        "y": [values[i] for i in shown],
        "marker": {"color": [colour(label) if values[i] >= 0 else _against(label) for i in shown]},
        "hovertext": [f"{literal(words[i].text)}: {values[i]:.0%}" for i in shown],
        "hoverinfo": "text",
    }
    xaxis = ticks([words[i].text for i in shown])
    if len(shown) < len(words):
        xaxis["title"] = f"top {len(shown)} of {len(words):,} words"
        height += 30
    yaxis = {"tickformat": ".0%", "title": literal(title), "nticks": 4}
    return figure([trace], height=height, xaxis=xaxis, yaxis=yaxis)


def _largest(values: Sequence[float], count: int) -> list[int]:
    """The positions of the largest values, in reading order."""
    return sorted(sorted(range(len(values)), key=lambda i: -abs(values[i]))[:count])


def _against(label: str) -> str:
    return colour(_AGAINST.get(label, "not_mentioned"))
