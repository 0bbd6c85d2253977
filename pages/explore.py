import streamlit as st

from absa_core.ui import models_in_use
from absa_core.ui.inputs import scene_input
from absa_core.ui.take_away import take_away
from absa_core.ui.theory import how_this_works
from absa_core.ui.verdicts import verdict_cards

with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Explore", anchor=False)
    why = st.toggle("Three views of why", key="why", persist_state="session")

analyzer = models_in_use.analyzer()
if analysis := scene_input(analyzer):
    verdict_cards(analyzer, analysis, why=why)
    take_away(analyzer, analysis)
how_this_works()
