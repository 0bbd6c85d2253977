"""Where the reviews come from: the sample, an upload or pasted lines."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, TypeVar

import streamlit as st

from absa_core.data.tables import PAGE_LIMIT, Table, read_table
from absa_core.errors import DataError
from absa_core.ui.messages import plain

T = TypeVar("T")
_LIMIT = f"{PAGE_LIMIT >> 20} MB"


@dataclass(frozen=True, eq=False)
class Source:
    """One visitor's file. All that is worked out from it hangs on it, and goes when it goes."""

    name: str
    content: bytes = field(repr=False)
    remark: str = ""
    _token: str = field(default_factory=secrets.token_hex)
    _kept: dict[str, tuple[object, Any]] = field(default_factory=dict, repr=False)

    def key(self, name: str) -> str:
        """For a widget or a piece of state that starts afresh with each file."""
        return f"reviews_{name}_{self._token}"

    def widget(self, name: str) -> dict[str, Any]:
        """The options of such a widget, which keeps its value over a change of page."""
        return {"key": self.key(name), "persist_state": "session"}

    def kept(self, name: str, inputs: object, compute: Callable[[], T]) -> T:
        """The last value computed under this name, unless its inputs have changed."""
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept[name] = inputs, compute()
        return self._kept[name][1]

    def table(self, sheet: str | None = None, has_header: bool | None = None) -> Table:
        def read() -> Table:
            return read_table(
                self.content, self.name, sheet=sheet, has_header=has_header, max_bytes=PAGE_LIMIT
            )

        is_guess = sheet is None and has_header is None
        return self.kept("guessed table" if is_guess else "table", (sheet, has_header), read)


def source_choice() -> Source:
    if "reviews_source" not in st.session_state:
        _use_sample()
    source: Source = st.session_state.reviews_source
    upload = f"reviews_upload_{st.session_state.setdefault('reviews_uploads', 0)}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.file_uploader(
            f"Your reviews: CSV, TSV, xlsx, JSON Lines or text. Over {_LIMIT}, use `absa analyze`.",
            key=upload,
            on_change=_use_upload,
            args=(upload,),
        )
        is_pasting = st.toggle("Paste", key="reviews_pasting")
        if not source.remark:
            st.button("Back to the sample", on_click=_use_sample)
    if is_pasting:
        with st.form("paste"):
            st.text_area("One review a line", key="reviews_pasted", height=160)
            st.form_submit_button("Analyse these", type="primary", on_click=_use_pasted)
    if refusal := st.session_state.pop("reviews_refusal", None):
        st.error(plain(f"{refusal} Below is still {source.name}."), icon=":material/error:")
    return source


def _use_sample() -> None:
    content = files("absa_core.data").joinpath("shipped", "sample_reviews.csv").read_bytes()
    remark = "A sample: the hotel and its reviews are invented, written by a language model."
    _use_instead_of_upload(Source("sample_reviews.csv", content, remark))


def _use_upload(key: str) -> None:
    """A file that is no table leaves the analysis on show as it is."""
    if not (upload := st.session_state[key]):
        _use_sample()
        return
    source = Source(upload.name, upload.getvalue())
    try:
        source.table()
        st.session_state.reviews_source = source
    except DataError as error:
        st.session_state.reviews_refusal = str(error)
        _use_instead_of_upload(st.session_state.reviews_source)


def _use_pasted() -> None:
    """As JSON Lines, so that no comma is taken for a separator and no line for a header."""
    if lines := st.session_state.reviews_pasted.rstrip().splitlines():
        table = "".join(f"{json.dumps(line)}\n" for line in lines)
        _use_instead_of_upload(Source("pasted.jsonl", table.encode()))
        st.session_state.reviews_pasting = False
    else:
        st.session_state.reviews_refusal = "There is nothing in the box: paste a review a line."


def _use_instead_of_upload(source: Source) -> None:
    st.session_state.reviews_source = source
    st.session_state.reviews_uploads = st.session_state.get("reviews_uploads", 0) + 1
