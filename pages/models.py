import streamlit as st

from absa_core.ui import models_in_use
from absa_core.ui.models.card import card_view, training_view
from absa_core.ui.models.scores import scores_view
from absa_core.ui.models.shelf import choose_model, model_actions

st.title("Models", anchor=False)
name = choose_model()
model_actions(name)
description = models_in_use.describe(name)
models_in_use.model(name)  # damaged weights show only when they are loaded

# Tabs forget their state on another page, and a visitor comes back from a mistake in Explore.
state = st.session_state
state.last_models_tab = state.setdefault("models_tab", state.get("last_models_tab", "Card"))
card, training, scores = st.tabs(
    ["Card", "Curves and settings", "Score it"], key="models_tab", on_change="rerun"
)
with card:
    card_view(description)
with training:
    training_view(description)
if scores.open:
    with scores:
        scores_view(name)
