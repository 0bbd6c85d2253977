"""Setting up a run on the Train page."""

from dataclasses import replace

import streamlit as st

from absa_core.data.corrections import read_corrections
from absa_core.data.examples import Dataset
from absa_core.models.catalogue import DEFAULTS
from absa_core.models.config import Role
from absa_core.training import background, runs
from absa_core.training.job import Job, fitting_corrections, free_name, plan
from absa_core.training.settings import (
    FINE_TUNE,
    MAX_BATCH,
    MAX_EPOCHS,
    PRESETS,
    RANDOM,
    SHIPPED_TABLE,
    Settings,
)
from absa_core.training.trainer import taken_name
from absa_core.ui.messages import plain, user_errors
from absa_core.ui.models_in_use import describe, names_for
from absa_core.ui.owner import OWNER_ONLY, is_owner
from absa_core.ui.training import choices
from absa_core.ui.training.data import data_at_a_glance, data_choice, data_summary, remembered

_WORDS = {RANDOM: "Random", SHIPPED_TABLE: "The shipped word table"}


def new_run() -> None:
    if is_owner() and runs.run_ids():
        st.header("A new run")
    else:
        st.markdown("Teach a model new topics or labels, and watch it learn.")
    with user_errors():
        if dataset := data_choice():
            data_summary(dataset)
            with user_errors():
                _start(_job(dataset))
            data_at_a_glance(dataset)


def _job(dataset: Dataset) -> Job:
    presets = choices.presets_for(dataset)
    preset = st.selectbox("Model", list(presets), format_func=presets.__getitem__, key="preset")
    with st.expander("Settings"):
        settings = _settings(preset, "aspect" if dataset.has_aspects else "overall")
        text, aspect = st.columns([2, 1])
        probe = (
            text.text_input(
                "Probe sentence",
                max_chars=300,
                placeholder="One of the validation rows",
                help="Its attention is shown after each epoch.",
            ),
            aspect.text_input("Its aspect", max_chars=60) if dataset.has_aspects else "",
        )
    corrections = choices.corrections_choice(dataset, key="train_add")
    made = read_corrections() if is_owner() else []
    if others := len(made) - len(fitting_corrections(made, dataset)):
        st.caption(
            f"Corrections that do not suit this data: {others:,}. One of an aspect needs data with "
            "aspects, one of a whole text needs data without, and the data must have its label."
        )
    weights = describe(settings.base).checksums if settings.base else None
    inputs = (dataset, settings, corrections, probe)
    job = remembered("job", (inputs, weights), lambda: plan(*inputs))
    if topics := job.topics:
        st.caption(plain(f"Topics to learn: {', '.join(topics[:20])}{', …' * (len(topics) > 20)}."))
    return job


def _settings(preset: str, role: Role) -> Settings:
    defaults = PRESETS[preset]
    first, second, third = st.columns(3)
    settings = Settings(
        preset=preset,
        epochs=first.number_input("Epochs", 1, MAX_EPOCHS, defaults.epochs, placeholder="By size"),
        learning_rate=second.number_input(
            "Learning rate", 1e-6, 10.0, defaults.learning_rate, step=1e-3, format="%g"
        ),
        batch_size=third.number_input("Batch size", 1, MAX_BATCH, defaults.batch_size, step=32),
        seed=first.number_input("Seed", 0, 1_000_000, 0),
    )
    if preset == FINE_TUNE:
        names = names_for(role)
        return replace(
            settings, base=second.selectbox("Base model", names, names.index(DEFAULTS[role]))
        )
    words = second.selectbox("Word vectors", list(_WORDS), format_func=_WORDS.__getitem__)
    removes = defaults.remove_stop_words and third.checkbox(
        "Remove stop words", True, help="As the reference does, though “not” is one of them."
    )
    return replace(settings, words=words, remove_stop_words=removes)


def _start(job: Job) -> None:
    if not is_owner():
        st.button("Train", key="page_train", disabled=True)
        st.caption(OWNER_ONLY)
        return
    suggested = free_name(job.data)
    name = st.text_input("Name of the new model", placeholder=suggested).strip() or suggested
    taken = taken_name(name)
    overwrite = bool(taken) and st.checkbox(plain(f"Replace my model “{taken}”"))
    if same := runs.reusable(job.key):
        st.success(plain(f"“{runs.model_of(same)}” has been trained just so: {same.result}"))
    latest = runs.latest_run()
    is_busy = latest is not None and latest.state == "running"
    with st.container(horizontal=True):
        if same:
            choices.use_button(same, key="same")
        wanted = st.button(
            "Train again" if same else "Train",
            key="page_train",
            type="secondary" if same else "primary",
            disabled=is_busy,
        )
    if is_busy:
        st.caption("A run is training: its curves are [at the top of the page](#train).")
    elif wanted:
        with st.spinner("Starting…"):
            background.start(job, name, overwrite=overwrite)
        st.rerun()
