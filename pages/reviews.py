import streamlit as st

from absa_core.ui.reviews.progress import finished_job
from absa_core.ui.reviews.results import results_view
from absa_core.ui.reviews.selection import selection
from absa_core.ui.reviews.settings import settings_panel
from absa_core.ui.reviews.source import source_choice

st.title("Reviews")
source = source_choice()
settings = settings_panel(source)
if job := finished_job(source, settings):
    results_view(selection(source, settings, job))
