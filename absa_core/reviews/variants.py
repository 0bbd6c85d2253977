"""One name for the spellings of an aspect: waiter, Waiters and waiter's; wifi and Wi-Fi."""

from collections.abc import Mapping

from absa_core.text.mentions import word_forms
from absa_core.text.words import split_words


def merge_variants(counts: Mapping[str, int]) -> dict[str, str]:
    """Each spelling's name: the commonest of its kind, in lower case if it occurs so."""
    firsts: dict[str, str] = {}  # a word, and the form of it that was met first
    names: dict[str, str] = {}
    merged = {}
    for spelling in sorted(counts, key=lambda spelling: (-counts[spelling], spelling)):
        words = [word for word in split_words(spelling)[0] if word[0] not in "'-"]
        for word in words:
            if word not in firsts:
                met = (form for form in sorted(word_forms(word)) if firsts.get(form) == form)
                firsts[word] = next(met, word)
        name = spelling.lower() if spelling.lower() in counts else spelling
        key = "".join(firsts[word] for word in words) or spelling
        merged[spelling] = names.setdefault(key, " ".join(name.split()))
    return merged
