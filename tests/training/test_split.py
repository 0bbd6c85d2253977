import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.data.examples import Dataset, Example
from absa_core.errors import DataError
from absa_core.training.split import identity, split


def texts(examples):
    return {identity(each.text) for each in examples}


@given(
    st.lists(st.tuples(st.integers(0, 40), st.sampled_from("abc"), st.booleans())), st.integers()
)
def test_no_text_is_on_two_sides_and_no_row_is_lost(drawn, seed):
    rows = [Example(f"text {n}", "a") for n in range(10)]
    rows += [Example(f"TEXT  {n}!" if loud else f"text {n}", label) for n, label, loud in drawn]
    parts = split(Dataset("rows", tuple(rows)), seed)
    train, validation, test = map(texts, (parts.train, parts.validation, parts.test))
    assert train and validation and test
    assert len(train | validation | test) == len(train) + len(validation) + len(test)
    assert len(parts.examples) == len(rows)


def test_a_rare_label_stays_in_training():
    rows = (*(Example(f"text {n}", "common") for n in range(12)), Example("odd one", "rare"))
    assert all(rows[-1] in split(Dataset("rows", rows), seed).train for seed in range(20))


def test_an_official_test_split_is_kept_and_its_texts_leave_training():
    rows = tuple(Example(f"text {n}", "ab"[n % 2]) for n in range(30))
    test = (Example("Text 3.", "b"), Example("another", "a"))
    parts = split(Dataset("rows", rows, test))
    assert parts.test == test
    assert rows[3] not in parts.train + parts.validation


def test_corrected_texts_are_never_held_out():
    rows = tuple(Example(f"text {n}", "ab"[n % 2]) for n in range(30))
    held = split(Dataset("rows", rows)).test
    assert set(held) <= set(split(Dataset("rows", rows), 0, [each.text for each in held]).train)


def test_copies_of_one_text_are_too_few():
    rows = tuple(Example("good" + "!" * n, "ab"[n % 2]) for n in range(30))
    with pytest.raises(DataError, match="too few different texts"):
        split(Dataset("rows", rows))
