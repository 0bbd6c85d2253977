"""Retraining from the sidebar. It is a fragment, so following a run leaves the page alone."""

import streamlit as st

from absa_core.charts.curves import loss_curve
from absa_core.data.examples import Dataset
from absa_core.training import background, runs
from absa_core.training.job import free_name, plan
from absa_core.training.record import Run
from absa_core.training.settings import Settings
from absa_core.ui.drawing import chart
from absa_core.ui.messages import plain, user_errors
from absa_core.ui.owner import OWNER_ONLY, is_owner
from absa_core.ui.training import choices

POLL_SECONDS = 0.5


def training_panel() -> None:
    run = runs.latest_run() if is_owner() else None
    is_polling = run is not None and run.state == "running"
    st.fragment(_panel, run_every=POLL_SECONDS if is_polling else None)(is_polling)


def stop_button(run: Run, *, key: str) -> None:
    is_stopping = runs.is_stopping(run.id)
    label = "Stopping…" if is_stopping else "Stop"
    if st.button(label, key=key, icon=":material/stop:", disabled=is_stopping):
        runs.stop_run(run.id)


def _panel(is_polling: bool) -> None:
    run = runs.latest_run() if is_owner() else None
    is_running = run is not None and run.state == "running"
    if is_running and not is_polling:  # begun elsewhere; only a whole run can set the timer
        st.rerun()
    with st.container(gap="xsmall", key="training_panel"):
        st.markdown("**Retrain**")
        with user_errors():
            _controls(run, is_running)
        if run:
            _progress(run)


def _controls(run: Run | None, is_running: bool) -> None:
    own: Dataset | None = st.session_state.get("own_data")
    titles = choices.data_titles() | ({choices.OWN: f"Your file: {own.name}"} if own else {})
    name = _select("Data", titles, is_running)
    dataset = own if name == choices.OWN else choices.named_dataset(name, key="sidebar_download")
    preset = _select("Model", choices.presets_for(dataset), is_running)
    corrections = []
    if dataset:
        corrections = choices.corrections_choice(dataset, key="sidebar_add", disabled=is_running)

    with st.container(horizontal=True, gap="xsmall"):
        if run and is_running:
            stop_button(run, key="sidebar_stop")
            return
        wanted = st.button(
            "Train",
            key="sidebar_train",
            type="secondary" if run and run.result else "primary",
            disabled=not (dataset and is_owner()),
        )
        if run:
            choices.use_button(run, key="sidebar")
    if not is_owner():
        st.caption(OWNER_ONLY)
    elif wanted and dataset:
        with st.spinner("Starting…"):
            job = plan(dataset, Settings(preset=preset), corrections)
            background.start(job, free_name(dataset.name))
        st.rerun()


def _select(label: str, titles: dict[str, str], disabled: bool) -> str:
    return st.selectbox(
        label,
        list(titles),
        format_func=titles.__getitem__,
        key=f"sidebar_{label.lower()}",
        label_visibility="collapsed",
        disabled=disabled,
    )


def _progress(run: Run) -> None:
    if run.state == "running":
        st.progress(run.progress, run.status)
    elif run.state == "failed":
        st.error(plain(run.outcome))
    elif run.result:
        st.caption(plain(" ".join([f"{run.name}: {run.result}", *run.remarks])))
    else:
        st.caption(run.outcome)
    if run.points or run.state == "running":
        chart(loss_curve(run, small=True), key="sidebar_curve")
