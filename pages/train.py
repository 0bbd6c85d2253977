import streamlit as st

from absa_core.ui.training.history import run_history
from absa_core.ui.training.setup import new_run

st.title("Train")
run_history()
new_run()
