import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.models.vocabulary import Vocabulary

KNOWN = ["the", "great", "treat", "awful", "rude"]
vocabulary = Vocabulary(Vocabulary.of_words(KNOWN).tokenizer, KNOWN)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("graet", "great"),
        ("awfull", "awful"),
        ("awfl", "awful"),
        ("rudeeee", "rude"),
        ("xreat", "great"),
        ("treat", "treat"),
        ("grotto", "grotto"),
        ("th3", "th3"),
    ],
)
def test_a_slip_is_read_as_the_commonest_word_nearby(typed, read):
    assert vocabulary.respell(typed) == read
    assert vocabulary.pieces([typed]).tolist() == vocabulary.pieces([read]).tolist()


@given(st.text("tregawful", min_size=1, max_size=7))
def test_respelling_gives_a_known_word_or_leaves_it(word):
    assert vocabulary.respell(word) in (*KNOWN, word)
