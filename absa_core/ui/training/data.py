"""Choosing data on the Train page, and seeing what was understood of it."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from absa_core.charts.curves import count_bars
from absa_core.data.examples import Dataset
from absa_core.data.labelled import Labelled, check_trainable, read_labelled
from absa_core.data.tables import PAGE_LIMIT, Table, read_table
from absa_core.errors import DataError
from absa_core.training.glance import Glance, glance
from absa_core.ui.drawing import chart
from absa_core.ui.messages import plain
from absa_core.ui.owner import is_owner
from absa_core.ui.training import choices

T = TypeVar("T")

_GUESS, _NONE = "(guess)", "(none)"
FORMS = (
    "A CSV, TSV or Excel file with columns for the text, the label and, if there is one, the "
    "aspect. Or SemEval XML, or TREC's lines. Up to 500,000 rows."
)


def data_choice() -> Dataset | None:
    titles = choices.data_titles() | ({choices.OWN: "Your own file"} if is_owner() else {})
    name = st.selectbox(
        "Data",
        list(titles),
        format_func=titles.__getitem__,
        key="train_data",
        persist_state="session",
    )
    return _upload() if name == choices.OWN else choices.named_dataset(name, key="train_download")


def data_summary(dataset: Dataset) -> None:
    st.markdown(plain(str(_glance(dataset))))
    for left_out in dataset.left_out:
        st.caption(plain(str(left_out)))


def data_at_a_glance(dataset: Dataset) -> None:
    st.subheader("The data at a glance")
    labels, words = st.columns(2)
    with labels:
        st.caption("Rows with each label")
        chart(count_bars(_glance(dataset).labels, are_labels=True), key="train_labels")
    with words:
        st.caption("The ten commonest words, without stop words")
        chart(count_bars(_glance(dataset).commonest), key="train_words")
    st.caption("The first rows, as they were understood")
    shown = ("text", "aspect", "label") if dataset.has_aspects else ("text", "label")
    rows = [{name: getattr(each, name) for name in shown} for each in dataset.examples[:100]]
    st.dataframe(rows, height=250)


def remembered(name: str, inputs: Any, work: Callable[[], T]) -> T:
    """Does slow work again only when its inputs change. The result is this visitor's alone."""
    slot = f"remembered_{name}"
    if slot not in st.session_state or st.session_state[slot][0] != (inputs,):
        with st.spinner("Reading the data…"):
            st.session_state[slot] = ((inputs,), work())
    return st.session_state[slot][1]


def _glance(dataset: Dataset) -> Glance:
    return remembered("glance", dataset, lambda: glance(dataset))


def _upload() -> Dataset | None:
    """The data stays for the session, though the upload box empties when the page is left."""
    state = st.session_state
    file = st.file_uploader(
        "Labelled examples", key="train_upload", on_change=lambda: state.pop("own_data", None)
    )
    if file is None:
        st.caption(plain(f"In use: {state.own_data.name}.") if "own_data" in state else FORMS)
        return state.get("own_data")
    before = state.pop("own_data", None)
    labelled = read_upload(file)
    st.caption(plain(labelled.understood))
    check_trainable(labelled.dataset)
    state.own_data = labelled.dataset
    if before is not labelled.dataset:  # the sidebar, which is drawn first, offers it too
        st.rerun()
    return labelled.dataset


def read_upload(file: UploadedFile) -> Labelled:
    """A table's columns can be chosen even when the guess leads to an error."""

    def opened(sheet: str | None) -> Table | None:
        try:
            return read_table(file.getvalue(), file.name, sheet=sheet, max_bytes=PAGE_LIMIT)
        except DataError:  # XML, or a fault that `read_labelled` will name
            return None

    chosen: dict[str, Any] = {}
    table = remembered("table", file.file_id, lambda: opened(None))
    if table and len(table.sheets) > 1:
        first = table.sheets.index(table.sheet or "")
        sheet = chosen["sheet"] = st.selectbox("Sheet", table.sheets, first)
        table = remembered("sheet", (file.file_id, sheet), lambda: opened(sheet))
    if table and len(table.columns) > 1:
        for role, place in zip(("text", "aspect", "label"), st.columns(3), strict=True):
            options = [_GUESS, *table.columns, *[_NONE] * (role == "aspect")]
            key = f"column_{role}_{file.file_id}_{table.sheet}"
            column = place.selectbox(f"{role.capitalize()} column", options, key=key)
            chosen[role] = {_GUESS: None, _NONE: ""}.get(column, column)
    return remembered(
        "upload",
        (file.file_id, chosen),
        lambda: read_labelled(file.getvalue(), file.name, max_bytes=PAGE_LIMIT, **chosen),
    )
