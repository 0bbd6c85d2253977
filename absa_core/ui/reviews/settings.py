"""Which columns to read, what to look for in them, and with which model."""

from dataclasses import dataclass

import streamlit as st

from absa_core.data.columns import ReviewColumns, guess_review_columns
from absa_core.data.tables import Table
from absa_core.errors import DataError
from absa_core.models.catalogue import DEFAULTS
from absa_core.reviews.inquiry import OVERALL, Inquiry
from absa_core.reviews.opinions import are_polarities
from absa_core.ui import models_in_use
from absa_core.ui.messages import plain
from absa_core.ui.reviews.source import Source

FOUND, TOPICS, TYPED = "Aspects that it finds", "A set of topics", "Aspects that I type"
_HEADERS = {"As guessed": None, "Column names": True, "A review": False}
_NONE = "(none) "  # no column's name ends in a space


@dataclass(frozen=True)
class Settings:
    table: Table
    columns: ReviewColumns
    model: str
    inquiry: Inquiry


def settings_panel(source: Source) -> Settings:
    """Raises, below the panel, whatever keeps these settings from being used."""
    table = _table(source)
    with st.expander("Aspects, model and columns", icon=":material/tune:"):
        left, right = st.columns([5, 2])
        with right:
            model = _model_choice(source)
        analyzer = models_in_use.analyzer(model)
        overall = models_in_use.describe(model).config.role == OVERALL
        with left:
            aspects, topics = ((), ()) if overall else _aspect_choices(source, analyzer.topic_sets)
        guess, fault = source.kept("guess", table, lambda: _guess(table))
        columns = _column_choices(source, table, guess)
        preview = [[cell[:300] for cell in row.cells[:50]] for row in table.sample[:3]]
        by_column = dict(zip(table.columns, zip(*preview, strict=True), strict=False))
        st.dataframe(by_column, alt="The first rows, as they are read")
        _file_choices(source, table)
    if (in_use := models_in_use.name_in_use("aspect")) not in (model, DEFAULTS["aspect"]):
        _offer(source, in_use)
    if columns is None:
        raise DataError(f"{fault} You can choose it under “Aspects, model and columns”.")
    if aspects is None:
        st.info("Type one or more aspects above, with commas between them.")
        st.stop()
    return Settings(table, columns, model, Inquiry(analyzer, aspects, topics, overall))


def _table(source: Source) -> Table:
    """The choices are drawn even when they give no table, so that they can be undone."""
    sheet = st.session_state.get(source.key("sheet"))
    header = _HEADERS.get(st.session_state.get(source.key("header"), ""))
    guessed = source.table()
    if sheet in (None, guessed.sheet) and header is None:
        return guessed
    try:
        return source.table(sheet, header)
    except DataError:
        _file_choices(source, guessed)
        raise


def _file_choices(source: Source, table: Table) -> None:
    with st.container(horizontal=True):
        if len(table.sheets) > 1:
            place = table.sheets.index(table.sheet)
            st.selectbox("Sheet", table.sheets, place, width=240, **source.widget("sheet"))
        st.selectbox("The first row holds", _HEADERS, width=240, **source.widget("header"))


def _guess(table: Table) -> tuple[ReviewColumns | None, str]:
    try:
        return guess_review_columns(table), ""
    except DataError as error:
        return None, str(error)


def _column_choices(
    source: Source, table: Table, guess: ReviewColumns | None
) -> ReviewColumns | None:
    def choice(role: str, options: list[str], otherwise: int | None) -> str | None:
        guessed = getattr(guess, role, None)
        place = options.index(guessed) if guessed else otherwise
        widget = source.widget(f"{role}_{hash((table.sheet, table.columns))}")
        name = st.selectbox(f"{role.title()} column", options, place, **widget)
        return None if name == _NONE else name

    with st.container(horizontal=True):
        text = choice("text", [*table.columns], None)
        others = [choice(role, [_NONE, *table.columns], 0) for role in ("date", "rating", "group")]
    return None if text is None else ReviewColumns(text, *others)


def _model_choice(source: Source) -> str:
    names = [
        name
        for role in ("aspect", "overall")
        for name in models_in_use.names_for(role)
        if are_polarities(models_in_use.describe(name).config.labels)
    ]
    # Read once, so that trying another model elsewhere does not undo a finished analysis.
    first = source.kept("first model", None, lambda: models_in_use.name_in_use("aspect"))
    if st.session_state.get(source.key("model")) not in names:
        st.session_state[source.key("model")] = first if first in names else DEFAULTS["aspect"]
    help = "A model for whole texts gives each review one verdict."
    return st.selectbox("Model", names, help=help, **source.widget("model"))


def _offer(source: Source, name: str) -> None:
    """The model that is in use on the other pages."""
    if are_polarities(models_in_use.describe(name).config.labels):
        choice = {source.key("model"): name}
        label = plain(f"Judge again with “{name}”")
        st.button(label, on_click=st.session_state.update, args=(choice,), size="small")


def _aspect_choices(
    source: Source, sets: dict[str, tuple[str, ...]]
) -> tuple[tuple[str, ...] | None, tuple[str, ...]]:
    """The aspects and the topics. The aspects are None while they have yet to be typed."""
    ways = [FOUND, *[TOPICS] * bool(sets), TYPED]
    way = st.radio("Look for", ways, horizontal=True, **source.widget("way"))
    if way == TOPICS:
        captions = [plain(", ".join(topics)) for topics in sets.values()]
        name = st.radio("Topics", sets, 0, plain, captions=captions, **source.widget("set"))
        return (), sets[name]
    if way == TYPED:
        typed = st.text_input("Aspects", placeholder="bed, wifi, price", **source.widget("typed"))
        return tuple(dict.fromkeys(filter(None, map(str.strip, typed.split(","))))) or None, ()
    return (), ()
