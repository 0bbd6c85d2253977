"""Finding a typed aspect in a text: whole words, ignoring case, accents, plurals, possessives."""

from functools import lru_cache

from absa_core.text.document import Document, Range
from absa_core.text.words import split_words

Phrase = tuple[frozenset[str], ...]  # for each word, the forms that count as that word

_JOINERS = frozenset({"'s", "'", "-"})
_NO_PLURALS = frozenset({"as", "does", "has", "his", "is", "its", "news", "this", "us", "was"})
_ENDINGS = (  # singular, plural
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
    ("y", "ies"),
    ("lf", "lves"),
    ("eaf", "eaves"),
    ("oaf", "oaves"),
    ("arf", "arves"),
    ("ife", "ives"),
    ("man", "men"),
    ("child", "children"),
    ("person", "people"),
    ("foot", "feet"),
    ("tooth", "teeth"),
    ("mouse", "mice"),
)


def word_forms(word: str) -> frozenset[str]:
    """A folded word with its possible singulars and plurals."""
    if len(word) < 2 or word in _NO_PLURALS or not word[-1].isalpha():
        return frozenset({word})
    forms = {word}
    if not word.endswith("s"):
        forms.add(f"{word}s")
    elif len(word) > 2 and not word.endswith("ss"):
        forms.add(word[:-1])
    for singular, plural in _ENDINGS:
        if word.endswith(singular):
            forms.add(word.removesuffix(singular) + plural)
        if word.endswith(plural):
            forms.add(word.removesuffix(plural) + singular)
    return frozenset(form for form in forms - _NO_PLURALS if len(form) > 1)


@lru_cache(maxsize=8192)
def phrase(aspect: str) -> Phrase:
    return tuple(word_forms(word) for word in split_words(aspect)[0] if word not in _JOINERS)


def same_aspect(one: str, other: str) -> bool:
    """Whether two spellings name one thing, as "waiter" and "Waiters" do."""
    words = [word for word in split_words(other)[0] if word not in _JOINERS]
    forms = phrase(one)
    return len(words) == len(forms) and all(map(frozenset.__contains__, forms, words))


def find_mentions(document: Document, aspect: str) -> list[Range]:
    """Each mention of the aspect, in reading order."""
    forms, words = phrase(aspect), document.words
    if not forms or forms[0].isdisjoint(words):
        return []
    mentions: list[Range] = []
    for first in [i for i, word in enumerate(words) if word in forms[0]]:
        end = _match_rest(words, first + 1, forms[1:])
        if end is not None and (not mentions or first >= mentions[-1][1]):
            mentions.append((first, end))
    return mentions


def _match_rest(words: list[str], position: int, rest: Phrase) -> int | None:
    for forms in rest:
        if position < len(words) and words[position] in _JOINERS:
            position += 1
        if position == len(words) or words[position] not in forms:
            return None
        position += 1
    return position
