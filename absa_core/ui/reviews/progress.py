"""Starting, watching and stopping the analysis."""

import weakref

import streamlit as st

from absa_core.reviews.findings import reviews_in_words
from absa_core.reviews.job import Job
from absa_core.ui.messages import plain
from absa_core.ui.reviews.settings import Settings
from absa_core.ui.reviews.source import Source

_SMALL, _PATIENCE = 100_000, 10  # for a file of so few bytes, the page waits so many seconds
_JOBS_KEPT = 3  # so that a setting tried and put back costs nothing
_GOES_ON = "The work goes on while you look at other pages."


def finished_job(source: Source, settings: Settings) -> Job | None:
    """The job for these settings once it has ended or been stopped; until then, its progress."""
    table, inquiry = settings.table, settings.inquiry
    text = table.index(settings.columns.text)
    models = (inquiry.analyzer.aspect_model, inquiry.analyzer.overall_model)
    key = (
        table.sheet,
        table.has_header,
        text,
        inquiry.aspects,
        inquiry.topics,
        inquiry.overall,
        models,
    )
    jobs: dict[object, Job] = source.kept("jobs", None, dict)
    if is_new := key not in jobs:
        jobs[key] = Job(table, text, inquiry)
        weakref.finalize(source, jobs[key].stop)  # nobody is left to read it
    job = jobs[key] = jobs.pop(key)
    if (before := st.session_state.get("reviews_job", job)) is not job:
        before.stop()
    st.session_state.reviews_job = job
    if len(jobs) > _JOBS_KEPT:
        del jobs[next(iter(jobs))]

    if is_new and len(source.content) <= _SMALL:
        with st.spinner("Analysing…"):
            job.wait(_PATIENCE)
    if job.running:
        _progress(job)
        st.caption(plain(f"Reading the column “{settings.columns.text}”. {_GOES_ON}"))
        return None
    job.opinions()  # raises what ended it, if anything did
    if job.done < len(job.rows):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(f"Stopped. This covers the first {job.done:,} of {len(job.rows):,} reviews.")
            st.button("Go on", on_click=job.resume, type="primary")
    return job


@st.fragment(run_every=0.5)
def _progress(job: Job) -> None:
    if not job.running:
        st.rerun()
    if job.rows:
        st.progress(job.done / len(job.rows), f"{job.done:,} of {reviews_in_words(len(job.rows))}")
    else:
        st.progress(0, "Reading the file…")
    st.button("Stop and show what there is", on_click=job.stop, icon=":material/stop:")
