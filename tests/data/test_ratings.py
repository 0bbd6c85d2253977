import pytest

from absa_core.data.ratings import read_ratings


def read(*cells):
    return read_ratings(enumerate(cells, start=2))


@pytest.mark.parametrize(
    "cell",
    ["4", " 4.0", "4,0", "4/5", "4.0 out of 5 stars", "4 Stars", "★★★★☆", "FOUR", "4 - Good", "４"],
)
def test_spellings_of_four(cell):
    assert read(cell).values == (4,)


def test_ratings_on_other_scales_are_brought_to_the_usual_one():
    assert read("4", "3/5", "9/10", "40%").values == (4, 3, 4.5, 2)


def test_what_is_no_rating_is_counted_and_an_empty_cell_is_not():
    ratings = read("NaN", "", "inf", "7/5", "1,234", "2")
    assert ratings.values == (None, None, None, None, None, 2)
    assert ratings.unreadable == (2, 4, 5, 6)
