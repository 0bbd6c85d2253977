import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.text.document import Document
from absa_core.text.mentions import find_mentions, same_aspect


def mentions(text, aspect):
    document = Document(text)
    return [text[slice(*document.span(words))] for words in find_mentions(document, aspect)]


@pytest.mark.parametrize(
    ("aspect", "text", "found"),
    [
        ("berry", "BERRIES and a berry", ["BERRIES", "berry"]),
        ("dishes", "one dish", ["dish"]),
        ("cookie", "cookies", ["cookies"]),
        ("knife", "blunt knives", ["knives"]),
        ("waitress", "two waitresses", ["waitresses"]),
        ("cafe", "the Café's terrace", ["Café"]),
        ("chef’s special", "the chefs special", ["chefs special"]),
        ("check in", "slow check-in", ["check-in"]),
        ("wifi", "Wi-Fi or wifi", ["Wi-Fi", "wifi"]),
        ("wi-fi", "WiFi or wi fi", ["WiFi", "wi fi"]),
        ("soup", "so - up we went", []),
        ("hard  drive", "both hard\ndrives", ["hard\ndrives"]),
        ("c++", "I like C++.", ["C++"]),
        ("ice", "nice rice", []),
        ("dressing", "well dressed", []),
        ("news", "a new one", []),
        ("glass", "glas", []),
        ("-", "a - b", []),
    ],
)
def test_mentions(aspect, text, found):
    assert mentions(text, aspect) == found


@given(st.lists(st.text("abcdeéSXY", min_size=1, max_size=7), min_size=1, max_size=3))
def test_a_phrase_is_found_in_any_letter_case(words):
    phrase = " ".join(words)
    assert mentions(f"(1) {phrase.upper()}!", phrase) == [phrase.upper()]


@given(*[st.text("aeyshiof", min_size=1, max_size=6)] * 2)
def test_being_the_same_aspect_goes_both_ways(one, ending):
    for other in (one + "s", one + "es", one[:-1] + "ies", one + ending):
        assert same_aspect(one, other) == same_aspect(other, one)
