"""Words with their offsets, in the plain spelling that the models read."""

import re
import unicodedata
from itertools import accumulate

_LETTER = r"[\w\u0300-\u036f]"  # combining accents stay inside their word
_INVISIBLE = r"\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff"
_WORD = re.compile(
    rf"({_LETTER}+(?=n't)|n't|'(?:s|m|re|ve|ll|d)\b|{_LETTER}+|[^\w\s{_INVISIBLE}])", re.IGNORECASE
)
_STRAIGHT = str.maketrans("’‘ʼ´“”", "''''\"\"")  # one for one, so that offsets hold


def split_words(text: str) -> tuple[list[str], list[int], list[int]]:
    """The folded words of a text, where each starts, and where each ends."""
    if text.isascii():
        parts = _WORD.split(text.lower())  # gap, word, gap, ..., gap
        words = parts[1::2]
    else:
        parts = _WORD.split(text.translate(_STRAIGHT))
        words = [fold(word) for word in parts[1::2]]
    offsets = list(accumulate(map(len, parts)))
    return words, offsets[:-1:2], offsets[1::2]


def fold(word: str) -> str:
    """Lower case, without accents: Crème is creme."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word).casefold()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cs")) or "\ufffd"


def is_latin(text: str) -> bool:
    """Whether at least half of the letters are in the script that English uses."""
    if text.isascii():
        return True
    letters = [c for c in unicodedata.normalize("NFKD", text) if c.isalpha()]
    return 2 * sum(c < "\u0250" for c in letters) >= len(letters)
