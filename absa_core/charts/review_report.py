"""The summary of a file of reviews as one HTML file."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import islice

import plotly.graph_objects as go

from absa_core.charts import review_words as words
from absa_core.charts.review_figures import group_grid, ranking, rating_bars, trend
from absa_core.charts.sentence import badge, note
from absa_core.charts.standalone import standalone_page
from absa_core.reviews.comparisons import (
    COMPARED,
    largest_groups,
    leading_splits,
    rating_gaps,
    standouts,
)
from absa_core.reviews.facets import Facets, periods_of
from absa_core.reviews.opinions import Opinions

_QUOTES = 3  # of praise and of complaint, for each aspect


def report(name: str, remarks: Iterable[str], opinions: Opinions, facets: Facets) -> bytes:
    parts = [*map(note, remarks), *_sections(opinions, facets)]
    return standalone_page(f"What the reviews say: {name}", parts).encode(errors="replace")


def _sections(opinions: Opinions, facets: Facets) -> Iterator[str | go.Figure]:
    if not opinions.tallies:
        yield f"<p>{words.NOTHING}</p>"
        return
    leading = opinions.leading(COMPARED)
    yield from (words.answer(opinions), "<h2>Aspects</h2>", ranking(leading), note(words.RANKING))
    if facets.dates is not None:
        splits = leading_splits(opinions, periods_of(facets.dates, opinions.chosen))
        if len(splits[0].sizes) > 1:
            peaks = standouts(splits)
            yield "<h2>Over time</h2>" + words.standouts_html(peaks, "period")
            for split in [s for s in splits if s.aspect in {p.aspect for p in peaks}] or splits[:1]:
                yield from (f"<h3>{escape(split.aspect)}</h3>", trend(split))
    if facets.groups is not None:
        splits = leading_splits(opinions, largest_groups(facets.groups, opinions.chosen))
        if len(splits[0].sizes) > 1:
            yield "<h2>By group</h2>" + words.standouts_html(standouts(splits), "group")
            yield from (group_grid(splits), note(words.GROUPS))
    if facets.ratings is not None:
        gaps = rating_gaps(opinions, facets.ratings)
        yield "<h2>Complaints and ratings</h2>" + words.rating_gaps_html(gaps)
        if gaps:
            yield from (rating_bars(gaps), note(words.ASSOCIATION))

    yield "<h2>In their own words</h2>" + note("A deeper tint is more of the model's attention.")
    for tally in leading:
        yield f"<hr><h3>{escape(tally.name)}</h3>{words.aspect_summary(opinions, tally)}"
        for label in ("negative", "positive"):
            for quote in islice(opinions.quotes(tally.name, label), _QUOTES):
                yield f'<p class="absa-note">{badge(label)} row {quote.row:,}</p>'
                yield words.quote_html(quote)
