import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core import Verdict, Word
from absa_core.results import GivenWords
from absa_core.reviews.passages import Passage, opinion_word
from absa_core.text.words import split_words

PIECES = ["Café", "didn’t", "soup", "cold", ".", " ", " ", "\n", "😀", "e\u0301", "It"]


@given(pieces=st.lists(st.sampled_from(PIECES), max_size=30))
def test_a_passage_gives_back_the_words_that_were_judged(analyzer, pieces):
    text = "".join(pieces) + " The soup."
    for result in analyzer.analyze(text, ["soup"], ["food"]).aspects:
        words = Passage.of(result).words(text)
        assert [(w.text, w.start) for w in words] == [(w.text, w.start) for w in result.words]
        expected = [word.attention for word in result.words]
        assert [word.attention for word in words] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("text", "attended", "expected"),
    [
        ("It was Rude", "Rude", "rude"),
        ("It wasn’t very clean", "clean", "not clean"),
        ("It was not clean", "not", "not clean"),
        ("Not cheap, but good", "good", "good"),
        ("It was not only good", "good", "good"),
        ("It was .", ".", ""),
    ],
)
def test_an_opinion_word_keeps_its_negation(text, attended, expected):
    _, starts, ends = split_words(text)
    words = [
        Word(text[a:b], a, b, 1 if text[a:b] == attended else a / 100, None)
        for a, b in zip(starts, ends, strict=True)
    ]
    assert opinion_word(Verdict("negative", {}, GivenWords(tuple(words)))) == expected
