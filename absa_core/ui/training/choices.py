"""What the sidebar and the Train page both offer: data, presets, corrections, the new model."""

import streamlit as st

from absa_core.data.corrections import read_corrections
from absa_core.data.examples import Dataset, Example
from absa_core.data.public import BUILT_IN, PUBLIC, download, load_dataset
from absa_core.models.catalogue import DEFAULTS
from absa_core.training.job import fitting_corrections
from absa_core.training.record import Run
from absa_core.training.runs import model_of
from absa_core.training.settings import PRESETS
from absa_core.ui.messages import plain
from absa_core.ui.models_in_use import name_in_use, use_model
from absa_core.ui.owner import is_owner
from absa_core.ui.scene import open_in_explore

OWN = "own"  # stands for the visitor's upload among the data sets' names


def data_titles() -> dict[str, str]:
    """Public data is the owner's: some of it may not be passed on."""
    public = {name: each.title for name, each in PUBLIC.items()}
    return BUILT_IN | public if is_owner() else dict(BUILT_IN)


def named_dataset(name: str, *, key: str) -> Dataset | None:
    """None while it is not downloaded: then its terms are shown, with a button to fetch it."""
    if name in PUBLIC and not PUBLIC[name].is_downloaded:
        st.caption(plain(PUBLIC[name].notice))
        if not st.button("Accept the terms and download", key=key, icon=":material/download:"):
            return None
        with st.spinner("Downloading…"):
            download(PUBLIC[name].files)
        st.rerun()
    return _load(name)


def presets_for(dataset: Dataset | None) -> dict[str, str]:
    role = "overall" if dataset and not dataset.has_aspects else "aspect"
    return {name: each.title for name, each in PRESETS.items() if each.role in (None, role)}


def corrections_choice(dataset: Dataset, *, key: str, disabled: bool = False) -> list[Example]:
    """The owner's corrections that suit this data, unless the box is cleared."""
    fitting = fitting_corrections(read_corrections(), dataset) if is_owner() else []
    label = f"Add my {len(fitting):,} correction{'s' * (len(fitting) > 1)}"
    return fitting if fitting and st.checkbox(label, True, key=key, disabled=disabled) else []


def use_button(run: Run, *, key: str) -> None:
    """Switches to the run's model; after that, leads to a text that shows what it has learned."""
    if not (name := model_of(run)):
        return
    if name not in map(name_in_use, DEFAULTS):
        if st.button("Use this model", key=f"use_{key}", type="primary"):
            use_model(name)
            st.rerun()
    elif st.button("Try an example", key=f"try_{key}", help=plain(f"“{name}” is in use.")):
        span = run.probe["span"]
        topics = run.topics[:8] if run.probe["is_topic"] else ()
        open_in_explore(run.probe["text"], span=span and tuple(span), topics=topics)


@st.cache_resource(show_spinner="Reading the data…")
def _load(name: str) -> Dataset:
    return load_dataset(name)
