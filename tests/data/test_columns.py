import pytest

from absa_core.data.columns import (
    LabelledColumns,
    ReviewColumns,
    guess_labelled_columns,
    guess_review_columns,
)
from absa_core.data.tables import read_table
from absa_core.errors import DataError


def table(*lines):
    return read_table("\n".join(lines).encode(), "data.csv")


@pytest.mark.parametrize(
    "names",
    [
        ("review_id", "reviewText", "Created At", "overall", "Branch"),
        ("Nr", "What could we do better?", "Timestamp", "Your rating", "Customer segment"),
    ],
)
def test_review_columns_are_found_by_name(names):
    rows = ["a1,The room was cold.,2024-01-05,2,North", "a2,Very kind staff.,2024-01-06,5,North"]
    assert guess_review_columns(table(",".join(names), *rows)) == ReviewColumns(*names[1:])


def test_review_columns_are_found_by_content():
    rows = ["45001,Ann Lee,5 Jan 2024,4/5,Cold room.", "45002,Bo Chan,6 Jan 2024,2/5,Kind staff."]
    assert guess_review_columns(table("a,b,c,d,e", *rows)) == ReviewColumns("e", "c", "d")


def test_a_few_repeated_names_are_a_group():
    rows = [f"Yes,{who},Stay number {i} was fine." for i, who in enumerate(["Solo", "Family"] * 4)]
    assert guess_review_columns(table("verified,traveller,review", *rows)).group == "traveller"


def test_a_table_of_names_and_numbers_has_no_text_column():
    with pytest.raises(DataError, match=r'no column of text.*"id", "name", "stars"'):
        guess_review_columns(table("id,name,stars", "1,Ann Lee,4", "2,Bo Chan,5"))


def test_a_column_that_is_not_there_is_named_beside_those_that_are():
    with pytest.raises(DataError, match=r'no column "body".*"id", "review"'):
        guess_review_columns(table("id,review", "1,Cold room."), text="body")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Sentence,Aspect Term,Polarity", "Cold soup.,soup,neg"], (0, 2, 1)),
        (["text,target", "Cold soup.,0"], (0, 1)),
        (["text,target,gold", "Cold soup.,soup,-1"], (0, 2, 1)),
        (["question,category", "Who is it?,person"], (0, 1)),
        (["id,review,stars", "1,Cold soup.,2"], (1, 2)),
        (["Cold soup.,soup,negative", "Kind staff.,staff,positive"], (0, 2, 1)),
    ],
)
def test_labelled_columns_are_found(lines, expected):
    data = table(*lines)
    assert guess_labelled_columns(data) == LabelledColumns(*(data.columns[i] for i in expected))
