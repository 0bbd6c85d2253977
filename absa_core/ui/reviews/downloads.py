"""The exports. Each is built only when its button is pressed."""

import io
import re
from functools import partial
from pathlib import PurePath

import streamlit as st

from absa_core.charts.review_report import report
from absa_core.reviews.exports import WRITERS
from absa_core.reviews.layout import Layout
from absa_core.ui.reviews.selection import Selection

_FORMS = {".csv": "CSV", ".xlsx": "Excel", ".jsonl": "JSON Lines"}


def downloads_view(shown: Selection) -> None:
    name = shown.source.name
    stem = re.sub(r"[^\w-]+", "-", PurePath(name).stem)[:60].strip("-") or "reviews"
    button = partial(st.download_button, on_click="ignore", icon=":material/download:")
    st.markdown("**The summary**, as merged and filtered here, in one file that opens offline.")
    build = partial(report, name, shown.remarks, shown.opinions, shown.facets)
    button("HTML report", build, f"{stem}-report.html")
    st.markdown("**Every verdict**, with the columns of your file. No review is filtered out.")
    with st.container(horizontal=True):
        for suffix, label in _FORMS.items():
            button(label, partial(_table, shown, suffix), f"{stem}-verdicts{suffix}")


def _table(shown: Selection, suffix: str) -> io.BytesIO:
    job, stream = shown.job, io.BytesIO()
    layout = Layout(job.table.columns, job.text, job.inquiry.labels, shown.everything.names)
    WRITERS[suffix](stream, layout, shown.everything.reviews)
    return stream
