from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.data.dates import AmbiguousDateError, read_dates
from absa_core.errors import DataError


def read(*cells, **options):
    return read_dates(enumerate(cells, start=2), **options)


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-15", "2024/3/15 23:10", "2024-03-15T23:10:00.5-08:00", "20240315"),
        *("15/03/2024", "3/15/24 1:05 PM", "15.03.2024", "March 15th, 2024", "15-Mar-24"),
        *("Fri Mar 15 10:00:00 +0000 2024", "45366", "1710496800", "1710496800000"),
    ],
)
def test_spellings_of_one_day(cell):
    assert read(cell).values == (date(2024, 3, 15),)


def test_one_clear_date_settles_the_order_for_all():
    assert read("01/02/2024", "13/02/2024").values[0] == date(2024, 2, 1)
    assert read("01/02/2024", "02/13/2024").values[0] == date(2024, 1, 2)


def test_an_unclear_order_is_asked_about():
    with pytest.raises(AmbiguousDateError, match='Row 3: "01/02/2024"'):
        read("01/01/2024", "01/02/2024")
    assert read("01/02/2024", day_first=False).values == (date(2024, 1, 2),)


def test_two_orders_in_one_column_are_refused():
    with pytest.raises(DataError, match=r"row 2 has the day first.*row 3 the month"):
        read("13/02/2024", "02/13/2024")


def test_what_is_no_date_is_counted_and_an_empty_cell_is_not():
    dates = read("last week", "", "2024-02-30", "March 15", "May 2024")
    assert dates.values == (None, None, None, None, date(2024, 5, 1))
    assert dates.unreadable == (2, 4, 5)


@given(
    st.dates(date(1990, 1, 1), date(2060, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%d.%m.%y", "%d %B %Y", "%b %d, %Y"]),
)
def test_any_written_date_is_read_back(day, form):
    assert read(day.strftime(form), day_first=True).values == (day,)
