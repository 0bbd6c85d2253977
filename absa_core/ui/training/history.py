"""A run in full, live or ended, with earlier runs laid over its curve."""

import streamlit as st

from absa_core.charts.curves import accuracy_curve, attention_by_epoch, loss_curve
from absa_core.training import runs
from absa_core.training.record import Run
from absa_core.ui.drawing import chart
from absa_core.ui.messages import plain, user_errors
from absa_core.ui.owner import is_owner
from absa_core.ui.training.choices import use_button
from absa_core.ui.training.panel import stop_button

POLL_SECONDS = 1.0
_COLUMNS = {
    "epoch": st.column_config.NumberColumn("Epoch"),
    "train_loss": st.column_config.NumberColumn("Training loss", format="%.3f"),
    "train_accuracy": st.column_config.NumberColumn(
        "Training accuracy", format="percent", step=0.001
    ),
    "validation_loss": st.column_config.NumberColumn("Validation loss", format="%.3f"),
    "validation_accuracy": st.column_config.NumberColumn(
        "Validation accuracy", format="percent", step=0.001
    ),
    "seconds": st.column_config.NumberColumn("Seconds", format="%.1f"),
}


def run_history() -> None:
    every = {run.id: run for run in runs.read_runs()} if is_owner() else {}
    if not every:
        return

    def title(run_id: str) -> str:
        run = every[run_id]
        return f"{run.name} ({run.started})"

    latest = next(iter(every.values()))
    shown, over = st.columns(2)
    run = every[shown.selectbox("Run", list(every), format_func=title, key=f"run_{latest.id}")]
    others = [each.id for each in every.values() if each is not run and each.points]
    alike = [other for other in others if every[other].data == run.data][:2]
    earlier = others and over.multiselect(
        "Laid over its curve", others, alike, format_func=title, key=f"over_{run.id}"
    )
    busy = latest.id if latest.state == "running" else None
    view = st.fragment(_run, run_every=POLL_SECONDS if busy else None)
    view(run.id, [every[other] for other in earlier], busy)


def _run(run_id: str, earlier: list[Run], busy: str | None) -> None:
    if busy and runs.read_run(busy).state != "running":  # the page may offer Train again
        st.rerun()
    run = runs.read_run(run_id)
    with user_errors():
        _headline(run)
    if run.points or run.state == "running":
        loss, accuracy = st.columns(2)
        with loss:
            chart(loss_curve(run, earlier), key="train_loss")
        with accuracy:
            chart(accuracy_curve(run), key="train_accuracy")
        _details(run)


def _headline(run: Run) -> None:
    if run.state == "running":
        st.progress(run.progress, run.status)
        stop_button(run, key="page_stop")
        return
    if run.state == "failed":
        st.error(plain(run.outcome), icon=":material/error:")
    else:
        st.markdown(f"**{plain(run.outcome)}**")
    for remark in run.remarks:
        (st.warning if run.result and remark == run.result.warning else st.markdown)(remark)
    if run.result and (name := runs.model_of(run)) != run.name:
        now = f"is now called “{name}”" if name else "has been deleted or replaced"
        st.caption(plain(f"Its model {now}."))
    with st.container(horizontal=True):
        use_button(run, key="page")
        if st.button("Remove this run", help="Its model stays.", type="tertiary"):
            runs.forget_run(run.id)
            st.rerun()


def _details(run: Run) -> None:
    st.caption(plain(run.summary))
    attention, epochs, scores = st.tabs(["Attention as it learns", "Epochs", "Before and after"])
    with attention:
        about = f", asked about “{run.probe['aspect']}”," if run.probe["aspect"] else ""
        st.caption(plain(f"Where the model{about} looks after each epoch, and what it answers."))
        if run.glimpses:
            chart(attention_by_epoch(run), key="train_probe")
    with epochs:
        st.dataframe(list(run.epochs), column_config=_COLUMNS)
        st.caption(plain(", ".join(f"{k.replace('_', ' ')}: {v}" for k, v in run.settings.items())))
    with scores:
        if run.result:
            headings, *rows = run.result.table()
            st.dataframe([dict(zip(headings, row, strict=True)) for row in rows])
        st.caption(
            "The held-out rows are scored once, when the run has ended. “Before” is the base or "
            "shipped model, asked about new topics by name; it is left out if it lacks a label."
        )
