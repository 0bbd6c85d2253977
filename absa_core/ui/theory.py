"""The theory, for those who ask."""

import streamlit as st


def how_this_works() -> None:
    with st.expander("How this works"):
        st.markdown(
            """
A small network, an **ATAE-LSTM**, reads the sentence once for each aspect. It gives every word a
weight, its **attention**, and the verdict is the weighted sum of what each word says. A second
network, a **BiLSTM with attention**, judges the whole text, and a third suggests the aspects.

A **term** is a word or phrase in the text. A **topic**, such as service, may be only implied.

Attention shows where the model looked. It was taught to look at opinion words, and each word's
reading already holds its neighbours, so attention alone does not prove that a word caused the
verdict. **Contribution** and **word removal** test that from two other sides.
"""
        )
