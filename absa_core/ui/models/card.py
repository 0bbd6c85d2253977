"""What a model says about itself."""

import streamlit as st

from absa_core.charts.curves import epoch_curves
from absa_core.models.catalogue import Description
from absa_core.models.facts import facts, settings
from absa_core.ui.drawing import chart
from absa_core.ui.messages import plain


def card_view(description: Description) -> None:
    card = description.card
    st.subheader(plain(card.title or description.folder.name), anchor=False)
    if card.summary:
        st.markdown(plain(card.summary))
    columns = st.columns(2 if card.figures or card.weaknesses else 1, gap="large")
    results, about = columns[0], columns[-1]
    for heading, text in facts(description).items():
        about.markdown(f"**{heading}.** {plain(text)}")
    if card.figures:
        results.table(
            [
                {
                    "Test": plain(figure.test),
                    "Measure": plain(figure.measure),
                    "Score": f"{figure.value:.1%}",
                    "Cases": f"{figure.count:,}",
                }
                for figure in card.figures
            ],
            border="horizontal",
        )
    if card.weaknesses:
        results.markdown("\n- ".join(["**Weaknesses**", *map(plain, card.weaknesses)]))


def training_view(description: Description) -> None:
    if description.card.epochs:
        chart(epoch_curves(description.card.epochs), key="card_curves")
    else:
        st.info("This model's card has no learning curves.")
    rows = settings(description).items()
    st.table([{"Setting": plain(k), "Value": plain(v)} for k, v in rows], border="horizontal")
