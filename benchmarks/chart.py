"""Accuracy against speed, as a picture for the docs."""

from pathlib import Path
from typing import NamedTuple

import plotly.graph_objects as go

from absa_core.charts.palette import NEUTRAL, POSITIVE
from absa_core.intervals import wilson
from benchmarks.served import chromium

REST14_TERMS = 1_120


class Point(NamedTuple):
    name: str
    speed: float  # aspects a second
    accuracy: float  # on Rest14
    is_published: bool


def draw(points: list[Point], path: Path) -> None:
    figure = go.Figure()
    for name, speed, accuracy, is_published in points:
        low, high = wilson(accuracy * REST14_TERMS, REST14_TERMS)
        figure.add_scatter(
            x=[speed],
            y=[accuracy],
            error_y={"array": [high - accuracy], "arrayminus": [accuracy - low], "color": NEUTRAL},
            mode="markers+text",
            text=[f"{name}<br>({'published' if is_published else 'measured'} accuracy)"],
            textposition="middle right" if is_published else "middle left",
            marker={"size": 16, "color": POSITIVE, "symbol": "circle" + "-open" * is_published},
        )
    figure.update_layout(
        template="plotly_white",
        showlegend=False,
        font={"size": 15},
        margin={"t": 20},
        xaxis={"type": "log", "dtick": 1, "title": "aspects a second, measured in one run"},
        yaxis={"tickformat": ".0%", "title": "accuracy on Rest14, with its 95% interval"},
    )
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 820, "height": 460})
        page.set_content(figure.to_html(config={"staticPlot": True}, default_height="440px"))
        page.wait_for_selector(".point")
        page.screenshot(path=path)
