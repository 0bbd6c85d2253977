import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.data import labelled
from absa_core.data.columns import LabelledColumns
from absa_core.data.examples import Dataset, Example, LeftOut
from absa_core.data.labelled import check_trainable, read_labelled, write_tsv
from absa_core.errors import DataError

XML = """<sentences>
<sentence><text> The "soup" was cold,\tsadly.</text>
<aspectTerms><aspectTerm term="soup" polarity="conflict" from="6" to="10"/></aspectTerms>
<aspectCategories><aspectCategory category="food" polarity="negative"/></aspectCategories>
</sentence>
<sentence><text>We went on Monday.</text></sentence>
</sentences>"""


def read(content, name="data.csv", **options):
    return read_labelled(content.encode(), name, **options)


def labels(*spellings):
    rows = "".join(f"Review number {i}.,{label}\n" for i, label in enumerate(spellings))
    return [example.label for example in read("text,label\n" + rows).dataset.examples]


def through_tsv(examples):
    stream = io.StringIO(newline="")
    write_tsv(examples, stream)
    return read(stream.getvalue(), "data.tsv").dataset.examples


def test_typed_topics_and_labels_are_tidied():
    result = read(
        "Comment,Topic,Sentiment\nLate again.,Lead  time,NEG \nLate again.,Price,Not-Mentioned\n"
        "On time.,lead time ,Pos\n"
    )
    assert result.columns == LabelledColumns("Comment", "Sentiment", "Topic")
    assert result.dataset.examples == (
        Example("Late again.", "negative", "lead time", is_topic=True),
        Example("Late again.", "not_mentioned", "Price", is_topic=True),
        Example("On time.", "positive", "lead time", is_topic=True),
    )
    assert result.dataset.labels == ("negative", "positive", "not_mentioned")


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (["-1", "0", "+1", "1.0"], ["negative", "neutral", "positive", "positive"]),
        (["Good", "bad"], ["positive", "negative"]),
        (["pro", "con"], ["pro", "con"]),
        (["0", "1"], ["0", "1"]),
        (["1", "5.0", "3 stars"], ["1", "5", "3"]),
        (["-2", "-1", "0", "1", "2"], ["-2", "-1", "0", "1", "2"]),
        (["poor", "good", "Good"], ["poor", "good", "good"]),
        (["joy", "Neutral", "neutral"], ["joy", "neutral", "neutral"]),
        (["very negative", "NEG", "positive"], ["very negative", "negative", "positive"]),
    ],
)
def test_labels_become_polarities_or_stay_classes_of_their_own(spellings, expected):
    assert labels(*spellings) == expected


@pytest.mark.parametrize(
    "spellings", [["positive", "negative", "postive"], ["-1", "1", "11", "0"], ["pos", "neg", "0"]]
)
def test_a_stray_label_is_named_with_its_row(spellings):
    with pytest.raises(DataError, match=f'Row 4 has the unknown label "{spellings[2]}"'):
        labels(*spellings)


def test_rows_left_out_are_counted_by_reason():
    text = "text,aspect,label\nCold soup.,soup,neg\n,soup,neg\nHot tea.,,pos\nOld pie.,pie,N/A\n"
    assert read(text).dataset.left_out == (
        LeftOut("no text", (3,)),
        LeftOut("no aspect", (4,)),
        LeftOut("no label", (5,)),
    )


def test_columns_can_be_corrected():
    text = "text,aspect,label,second look\nCold soup.,soup,neg,pos\n"
    dataset = read(text, label="Second Look", aspect="").dataset
    assert dataset.examples == (Example("Cold soup.", "positive"),)
    assert not dataset.has_aspects
    with pytest.raises(DataError, match="chosen for two roles"):
        read(text, text="text", label="text")


def test_a_missing_label_column_is_named():
    with pytest.raises(DataError, match=r'no label column.*"text", "aspect"'):
        read("text,aspect\nCold soup.,soup\nKind staff.,staff\n")


def test_offsets_are_kept_and_checked():
    text = "text,term,label,from,to\nTea and tea.,tea,pos,8,11\n"
    assert read(text).dataset.examples[0].span == (8, 11)
    with pytest.raises(DataError, match=r'Row 2.*miss it.*"and"'):
        read(text.replace("8,11", "4,7"))


def test_a_dataframe_is_read_like_a_file():
    frame = pd.DataFrame({"review": ["Cold soup.", "Kind staff.", "Hm."], "label": [-1, 1, None]})
    dataset = read_labelled(frame).dataset
    assert [example.label for example in dataset.examples] == ["negative", "positive"]
    assert dataset.left_out == (LeftOut("no label", (3,)),)


def test_trec_lines_are_labelled_by_their_coarse_type():
    text = "LOC:city Where is Lima , then ?\r\n\r\nHUM:ind Who is she ?\r\n"
    assert read(text, "train.label").dataset.examples == (
        Example("Where is Lima , then ?", "LOC"),
        Example("Who is she ?", "HUM"),
    )
    with pytest.raises(DataError, match="Line 4 is not in TREC's form"):
        read(text + "What now ?", "train.label")


def test_xml_converted_to_tsv_reads_back_the_same():
    dataset = read(XML, "data.xml").dataset
    assert [(e.aspect, e.label, e.span, e.is_topic) for e in dataset.examples] == [
        ("soup", "conflict", (6, 10), False),
        ("food", "negative", None, True),
    ]
    assert dataset.left_out == (LeftOut("no aspect", (6,)),)
    assert through_tsv(dataset.examples) == dataset.examples


@given(st.lists(st.text('ab ,;"\t\r\né', max_size=12), min_size=1, max_size=5))
def test_any_text_keeps_its_offsets_through_tsv(prefixes):
    examples = tuple(
        Example(f"{prefix}soup{prefix}", "positive", "soup", (len(prefix), len(prefix) + 4))
        for prefix in prefixes
    )
    assert through_tsv(examples) == examples


def test_more_rows_than_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(labelled, "MAX_ROWS", 2)
    with pytest.raises(DataError, match="over 2 rows"):
        labels("pos", "neg", "pos")


@pytest.mark.parametrize(
    ("count", "texts", "classes", "message"),
    [
        (30, 30, 1, "at least two classes"),
        (6, 6, 2, "6 examples.*at least 20"),
        (30, 3, 2, "too few different texts"),
        (30, 30, 30, "30 different labels"),
    ],
)
def test_data_that_cannot_be_trained_on_is_refused(count, texts, classes, message):
    examples = tuple(Example(f"Text {i % texts}", str(i % classes)) for i in range(count))
    with pytest.raises(DataError, match=message):
        check_trainable(Dataset("data", examples))
