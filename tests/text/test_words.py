import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.text.words import fold, is_latin, split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Didn't, CAN'T; it's", ["did", "n't", ",", "ca", "n't", ";", "it", "'s"]),
        ("They weren’t", ["they", "were", "n't"]),
        ("Crème bru\u0302le\u0301e", ["creme", "brulee"]),
        ("tea/cake,yum", ["tea", "/", "cake", ",", "yum"]),
        ("❤\ufe0f it\u200b", ["❤", "it"]),
        ("İyi ＧＯＯＤ", ["iyi", "good"]),
    ],
)
def test_words_are_split_and_folded(text, words):
    assert split_words(text)[0] == words


@given(st.text())
def test_offsets_point_at_the_words_in_order(text):
    words, starts, ends = split_words(text)
    assert len(words) == len(starts) == len(ends)
    assert all(start < end for start, end in zip(starts, ends, strict=True))
    assert all(end <= start for end, start in zip(ends, starts[1:], strict=False))
    for word, start, end in zip(words, starts, ends, strict=True):
        if text[start:end].isascii():
            assert word == text[start:end].lower()


@given(st.text())
def test_no_letter_or_digit_is_lost(text):
    _, starts, ends = split_words(text)
    covered = {i for start, end in zip(starts, ends, strict=True) for i in range(start, end)}
    assert {i for i, character in enumerate(text) if character.isalnum()} <= covered


@given(st.text(st.characters(), min_size=1))
def test_a_folded_word_can_always_be_encoded(word):
    assert fold(word).encode()


@pytest.mark.parametrize(
    ("text", "latin"),
    [
        ("Très bon 😍", True),
        ("Great 寿司 here", True),
        ("Очень вкусно, ok", False),
        ("很好吃", False),
    ],
)
def test_script_is_judged_by_most_letters(text, latin):
    assert is_latin(text) == latin
