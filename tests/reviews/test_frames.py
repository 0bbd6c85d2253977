import pandas as pd
import pytest

import absa_core
from absa_core import AbsaError

MEAL = "The pasta was divine, but our waiter was rude."


def test_verdicts_are_those_of_the_analyzer(analyzer):
    table = absa_core.analyze_table(pd.DataFrame({"review": [MEAL]}), model=analyzer)
    results = analyzer.analyze(MEAL).aspects
    assert table[["aspect", "start", "end", "label", "evidence"]].values.tolist() == [
        [r.aspect, r.start, r.end, r.label, r.top_word.text] for r in results
    ]
    expected = [result.probabilities["positive"] for result in results]
    assert table["p_positive"].tolist() == pytest.approx(expected, abs=1e-3)


def test_every_row_is_accounted_for_in_order(analyzer):
    texts = [None, "N/A", "bad " * 30_000, "Еда была ужасной", "Rude wait\ufffdr.", "Cold soup."]
    table = absa_core.analyze_table(pd.DataFrame({"text": texts}), aspects="soup", model=analyzer)
    assert table["row"].tolist() == [1, 2, 3, 4, 5, 6]
    assert table[["label", "note"]].fillna("").values.tolist() == [
        ["", "empty"],
        ["not_mentioned", ""],
        ["", "too long to analyse"],
        ["", "not in English"],
        ["not_mentioned", "has unreadable characters"],
        ["negative", ""],
    ]


def test_order_holds_across_chunks(analyzer):
    frame = pd.DataFrame({"text": ["Great soup.", "", "Awful soup."] * 400})
    table = absa_core.analyze_table(frame, aspects=["soup"], model=analyzer)
    assert table["label"].fillna("").tolist() == ["positive", "", "negative"] * 400


def test_the_source_keeps_its_index_types_and_clashing_columns(analyzer):
    columns = {"label": [1.5], "source_label": [True], "Row": ["a"], 7: [MEAL]}
    frame = pd.DataFrame(columns, index=["x"])
    table = absa_core.analyze_table(frame, 7, aspects=["pasta", "waiter"], model=analyzer)
    assert table.index.tolist() == ["x", "x"]
    assert table.columns[:5].tolist() == [
        "row",
        "source_source_label",
        "source_label",
        "source_Row",
        7,
    ]
    assert table.iloc[0, :5].tolist() == [1, 1.5, True, "a", MEAL]
    assert table["label"].tolist() == ["positive", "negative"]
    assert frame.columns.tolist() == list(columns)


def test_a_frame_with_no_rows_gives_none(analyzer):
    table = absa_core.analyze_table(pd.DataFrame({"text": []}), model=analyzer)
    assert len(table) == 0 and {"text", "aspect", "label"} <= set(table.columns)


def test_a_model_for_whole_texts_gives_one_verdict_a_review():
    frame = pd.DataFrame({"text": ["We loved it. Wonderful!", "A terrible, awful evening."]})
    table = absa_core.analyze_table(frame, model="bilstm")
    assert table[["kind", "label"]].values.tolist() == [
        ["overall", "positive"],
        ["overall", "negative"],
    ]
    with pytest.raises(AbsaError, match="judges whole texts"):
        absa_core.analyze_table(frame, topics="hotel", model="bilstm")


@pytest.mark.parametrize(
    ("frame", "options", "message"),
    [
        ([MEAL], {}, "takes a pandas DataFrame"),
        (pd.DataFrame({"n": [1, 2]}), {}, "no column of text"),
        (pd.DataFrame({"text": [MEAL]}), {"text_column": "body"}, 'no column "body"'),
        (pd.DataFrame({"text": [MEAL]}), {"topics": "weather"}, "not a topic"),
        (pd.DataFrame({"text": [MEAL]}), {"aspects": [(4, 9)]}, "not a span"),
    ],
)
def test_bad_input_is_named(analyzer, frame, options, message):
    with pytest.raises(AbsaError, match=message):
        absa_core.analyze_table(frame, model=analyzer, **options)


def test_a_topics_row_quotes_its_sentence(analyzer):
    frame = pd.DataFrame({"review": ["We came on Friday. The soup was awful."]})
    table = absa_core.analyze_table(frame, topics=["food", "price"], model=analyzer)
    assert table["quote"].fillna("").tolist() == ["The soup was awful.", ""]
