"""The sidebar of every page."""

import streamlit as st

from absa_core.ui.models_in_use import model_choice
from absa_core.ui.training.panel import training_panel


def sidebar() -> None:
    training_panel()
    with st.expander("Models in use"):
        model_choice("aspect", "For aspects")
        model_choice("overall", "For the whole text")
