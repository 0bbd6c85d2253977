"""From a finished job to what is on show: merged, filtered, and with its dates and groups."""

from dataclasses import dataclass, replace

import numpy as np
import streamlit as st

from absa_core.data.columns import ReviewColumns
from absa_core.data.dates import AmbiguousDateError
from absa_core.errors import DataError
from absa_core.reviews.facets import Facets, read_facets
from absa_core.reviews.findings import account
from absa_core.reviews.job import Job
from absa_core.reviews.opinions import Opinions
from absa_core.ui.messages import plain
from absa_core.ui.reviews.settings import Settings
from absa_core.ui.reviews.source import Source

_ORDERS = {"The day comes first": True, "The month comes first": False}
_MOST_GROUPS = 1_000  # that the filter offers


@dataclass(frozen=True)
class Selection:
    source: Source
    job: Job
    model: str
    facets: Facets
    everything: Opinions  # merged, but not filtered
    opinions: Opinions
    remarks: tuple[str, ...]  # what was read, skipped and filtered

    @property
    def merges(self) -> dict[str, str]:
        return _merges(self.source)


def selection(source: Source, settings: Settings, job: Job) -> Selection:
    facets = _facets(source, job, settings.columns)
    judged, merges = job.opinions(), dict(_merges(source))
    everything = source.kept("merged", (judged, merges), lambda: judged.merged(merges))
    summary, button = st.columns([5, 1], vertical_alignment="center")
    chosen, filters = np.ones(len(everything.reviews), bool), list[str]()
    if button.toggle("Filter", **source.widget("filtering")):
        with st.container(horizontal=True, gap="medium"):
            chosen, filters = _filters(source, settings.columns, facets, everything)
    opinions = source.kept("filtered", (everything, filters), lambda: everything.among(chosen))
    remarks = [source.remark] * bool(source.remark)
    remarks.append(f"{account(job.notes)}, from the column “{settings.columns.text}”.")
    remarks.append(f"Judged by {settings.model}.")
    asked = (*job.inquiry.aspects, *job.inquiry.topics)
    if absent := [name for name in asked if name not in everything.names]:
        remarks.append(f"Never mentioned: {', '.join(absent)}.")
    if filters:
        remarks.append(f"Filtered to {chosen.sum():,}: {'; '.join(filters)}.")
    remarks += [*job.table.notes, *facets.notes]
    summary.caption(plain(" ".join([f"{source.name}:"] * (not source.remark) + remarks)))
    return Selection(source, job, settings.model, facets, everything, opinions, tuple(remarks))


def _merges(source: Source) -> dict[str, str]:
    return source.kept("merges", None, dict)


def _facets(source: Source, job: Job, columns: ReviewColumns) -> Facets:
    """Dates that cannot be used, or not yet, leave the rest of the analysis standing."""

    def read(name: str, day_first: bool | None) -> tuple[Facets, DataError | None]:
        def attempt() -> tuple[Facets, DataError | None]:
            try:
                return read_facets(job.table, columns, day_first=day_first), None
            except DataError as error:
                return read_facets(job.table, replace(columns, date=None)), error.with_traceback(
                    None
                )

        return source.kept(name, (job.table, columns, day_first), attempt)

    facets, fault = read("facets", None)
    if isinstance(fault, AmbiguousDateError):
        question = plain(f"To show the trend: how is “{fault.value}” (row {fault.row}) meant?")
        order = st.radio(question, _ORDERS, None, horizontal=True, **source.widget("order"))
        if order:
            return read("facets in order", _ORDERS[order])[0]
    elif fault:
        st.warning(plain(f"There is no trend. {fault}"))
    return facets


def _filters(
    source: Source, columns: ReviewColumns, facets: Facets, opinions: Opinions
) -> tuple[np.ndarray, list[str]]:
    """Which reviews pass, and each filter that is set, in words."""
    chosen, filters = np.ones(len(opinions.reviews), bool), []
    if facets.groups is not None:
        names = list(facets.groups.categories[:_MOST_GROUPS])
        if groups := st.multiselect("Groups", names, **source.widget(f"groups_{columns.group}")):
            chosen &= facets.groups.isin(groups)
            filters.append(" or ".join(groups))
    for label, column, values in (
        ("Ratings", columns.rating, facets.ratings),
        ("Dates", columns.date, facets.dates),
    ):
        if values is None or len(known := np.unique(values[~np.isnan(values)])) < 2:
            continue
        if label == "Ratings" and (known == known.round()).all():
            known = known.astype(int)
        first, last = ends = tuple(known[[0, -1]].tolist())
        low, high = st.slider(
            label, first, last, (first, last), **source.widget(f"{column}_{ends}")
        )
        if (low, high) != ends:
            chosen &= (values >= low) & (values <= high)
            filters.append(f"{label.lower()} from {low} to {high}")
    if words := st.text_input("Containing the text", **source.widget("containing")).strip():
        wanted, text = words.casefold(), opinions.text
        chosen &= source.kept(
            "containing",
            (opinions, wanted),
            lambda: np.array([wanted in r.row.cells[text].casefold() for r in opinions.reviews]),
        )
        filters.append(f"containing “{words}”")
    return chosen, filters
