import streamlit as st

from absa_core.ui import models_in_use
from absa_core.ui.corrections import corrections_list
from absa_core.ui.inputs import scene_input
from absa_core.ui.probing import compare_view, what_if_view
from absa_core.ui.scene import scene
from absa_core.ui.take_away import take_away
from absa_core.ui.theory import how_this_works
from absa_core.ui.tour import tour
from absa_core.ui.verdicts import verdict_cards

with st.container(horizontal=True, vertical_alignment="center"):
    st.title("Present", anchor=False)
    part = st.segmented_control(
        "Part",
        ["Tour", "Why", "What if", "Compare", "Correct"],
        default="Tour",
        required=True,
        key="present_part",
        label_visibility="collapsed",
        persist_state="session",
    )

if part == "Tour":
    tour()
else:
    analyzer = models_in_use.analyzer()
    with st.expander("Text and aspects"):
        analysis = scene_input(analyzer)
    if not analysis:
        st.info("Choose a text in English under “Text and aspects”.")
    elif part == "What if":
        what_if_view(analyzer, analysis)
    elif part == "Compare":
        compare_view(scene())
    else:
        verdict_cards(analyzer, analysis, why=part == "Why")
        take_away(analyzer, analysis)
    if part == "Correct":
        corrections_list()
    how_this_works()
