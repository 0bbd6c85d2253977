"""Scoring a model on labelled data, and looking into its mistakes."""

from html import escape

import streamlit as st

from absa_core.charts.confusion import confusion_matrix
from absa_core.charts.palette import signed
from absa_core.data.examples import Dataset
from absa_core.data.labelled import Labelled
from absa_core.data.public import STARTER_TEXTS
from absa_core.judging.topics import Topics
from absa_core.models.catalogue import DEFAULTS
from absa_core.models.model import Model
from absa_core.training.evaluation import Evaluation, evaluate_model
from absa_core.training.scoring import Prediction
from absa_core.ui import models_in_use
from absa_core.ui.drawing import chart
from absa_core.ui.messages import plain
from absa_core.ui.scene import open_in_explore
from absa_core.ui.training import choices
from absa_core.ui.training.data import FORMS, read_upload

_MISTAKES = 10
_SHOWN_CHARACTERS = 300


def scores_view(name: str) -> None:
    """The visitor's last scores are kept while the model and the data stay the same."""
    model = models_in_use.model(name)
    if model.config.role == "finder":
        st.info("The finder marks terms and gives no labels. Its scores are on its card.")
        return
    if not (dataset := _data_choice(name, model)):
        return
    asked = (model, name, dataset)
    if st.button("Score", type="primary"):
        st.session_state.pop("scores", None)
        place = st.empty()
        with place.container():
            bar = st.progress(0.0, "Scoring…")
            st.button("Stop scoring")  # any click ends this run of the script
        try:
            st.session_state.scores = asked, evaluate_model(*asked, progress=bar.progress)
        finally:
            place.empty()
    scored, result = st.session_state.get("scores", (None, None))
    if scored == asked:
        _summary(result)
        _mistakes(result, Topics(model.config))


def _data_choice(name: str, model: Model) -> Dataset | None:
    """It opens on data of the model's own kind, if there is any."""
    titles = choices.data_titles() | {choices.OWN: "Your own file"}
    likely = ["rest14" if model.config.role == "aspect" else STARTER_TEXTS]
    if name not in DEFAULTS.values():
        likely = [*model.card.trained_on[:1], *likely]
    chosen = st.selectbox(
        "Labelled data",
        list(titles),
        list(titles).index(next((each for each in likely if each in titles), choices.OWN)),
        format_func=titles.__getitem__,
        help="A public set is scored on its test split, and anything else on every row.",
        key=f"score_data_{name}",
        persist_state="session",
    )
    if chosen != choices.OWN:
        return choices.named_dataset(chosen, key="score_download")
    state = st.session_state  # it keeps the data, since the box empties when the page is left
    file = st.file_uploader(
        "Labelled examples", key="score_upload", on_change=lambda: state.pop("to_score", None)
    )
    if file:
        state.pop("to_score", None)
        state.to_score = read_upload(file)
    labelled: Labelled | None = state.get("to_score")
    st.caption(plain(labelled.understood if labelled else FORMS))
    return labelled.dataset if labelled else None


def _summary(result: Evaluation) -> None:
    st.markdown(f"**{plain(result.headline)}**")
    if result.caution:
        st.warning(plain(result.caution), icon=":material/warning:")
    numbers, matrix = st.columns([1, 2], gap="large")
    with numbers:
        low, high = result.interval
        st.metric("Accuracy", f"{result.accuracy:.1%}")
        st.caption(f"95% interval: {low:.1%} to {high:.1%}")
        st.metric("Macro-F1", f"{result.macro_f1:.1%}", help="Rare labels count as much as common.")
        st.metric("Majority baseline", f"{result.baseline:.1%}")
    with matrix:
        chart(confusion_matrix(result.confusion), key="confusion")
    for note in result.left_out:
        st.caption(plain(note))


def _mistakes(result: Evaluation, topics: Topics) -> None:
    mistakes = result.mistakes(_MISTAKES)
    st.subheader("Most confident mistakes" if mistakes else "No mistakes", anchor=False)
    for number, mistake in enumerate(mistakes):
        example = mistake.example
        text, action = st.container(border=True).columns([4, 1], vertical_alignment="center")
        text.html(_mistake_html(mistake))
        if action.button("Open in Explore", key=f"mistake_{number}"):
            aspect = None if mistake.span else example.aspect
            asked = [topics.named(aspect) or aspect] if aspect else []
            open_in_explore(example.text, span=mistake.span, topics=asked, model=result.model)


def _mistake_html(mistake: Prediction) -> str:
    example = mistake.example
    text = example.text[:_SHOWN_CHARACTERS] + "…" * (len(example.text) > _SHOWN_CHARACTERS)
    about = f"<b>{escape(example.aspect)}</b>: " if example.aspect else ""
    sure = "" if mistake.confidence is None else f" ({mistake.confidence:.0%})"
    said = f"the model said {signed(mistake.label)}{sure}; the data says {signed(example.label)}"
    return (
        f'<div style="overflow-wrap:anywhere">{escape(text)}<br>'
        f"<small>{about}{escape(said)}</small></div>"
    )
