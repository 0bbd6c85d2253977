"""Showing users' text, and the errors they cause, as text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from absa_core.errors import AbsaError


def plain(text: str) -> str:
    """For labels and alerts, which Streamlit reads as Markdown: makes text show as typed.

    A backslash stops Markdown itself. Emoji codes, bare links and arrows are matched later, on
    the text that Markdown leaves, so an invisible joiner breaks those up.
    """
    text = re.sub(r"(?<=[:@<>=-])(?=[^\s\\])|(?<=www)(?=\.)", "\u2060", text, flags=re.IGNORECASE)
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


@contextmanager
def user_errors() -> Iterator[None]:
    """Ends the block with a message, where the user can put things right."""
    try:
        yield
    except AbsaError as error:
        st.error(plain(str(error)), icon=":material/error:")
