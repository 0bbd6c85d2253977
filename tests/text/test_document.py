import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.text.document import WINDOW, Document

prose = st.lists(st.sampled_from(["tea", "It", "and", ",", ".", "!", "\n", "Dr."]), max_size=400)


def sentences(text):
    document = Document(text)
    return [text[slice(*document.span(sentence))] for sentence in document.sentences()]


@pytest.mark.parametrize(
    "expected",
    [
        ["Nice room.", "Awful bed!", "Why?"],
        ["nice room.", "awful bed"],
        ["Dr. Lee charged $4.50, e.g. for tea.", "Fine."],
        ['She said "go away."', "We left."],
        ["Well... it was fine."],
        ["Wow!!!", "So good."],
        ["I give it a 10.", "The staff were kind."],
    ],
)
def test_sentences(expected):
    assert sentences(" ".join(expected)) == expected


def test_a_line_break_ends_a_sentence():
    assert sentences("good view\r\n\r\nbad bed\n") == ["good view", "bad bed"]


@given(prose | st.lists(st.sampled_from(["tea", "and", ","]), min_size=90, max_size=500))
def test_passages_hold_every_word_once_and_fit_the_window(words):
    document = Document(" ".join(words))
    passages = document.passages()
    assert [i for first, end in passages for i in range(first, end)] == [
        *range(len(document.words))
    ]
    assert all(0 < end - first <= WINDOW for first, end in passages)


@given(st.integers(1, 700), st.data())
def test_a_term_is_read_with_its_neighbours_however_long_the_sentence(length, data):
    position = data.draw(st.integers(0, length - 1))
    first, end = Document("tea " * length).around((position, position + 1), next_sentence=True)
    assert end - first == min(length, WINDOW)
    assert first <= max(0, position - 30)
    assert end >= min(length, position + 30)


@pytest.mark.parametrize(("second", "end"), [("It was dry.", 8), ("The wine was dry.", 4)])
def test_the_next_sentence_is_read_when_it_points_back(second, end):
    assert Document(f"We had lamb. {second}").around((2, 3), next_sentence=True) == (0, end)
