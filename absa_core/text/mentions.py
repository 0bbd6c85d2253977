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


@lru_cache(maxsize=8192)
def closed_up(aspect: str) -> str:
    """As one word: "Wi-Fi" is "wifi", and "pool & spa" is "poolandspa"."""
    words = split_words(aspect.rstrip(". ") or aspect)[0]
    return "".join("and" if word == "&" else word for word in words if word not in _JOINERS)


def same_aspect(one: str, other: str) -> bool:
    """Whether two spellings name one thing, as "waiter" and "Waiters" do."""
    words = [word for word in split_words(other)[0] if word not in _JOINERS]
    forms = phrase(one)
    return closed_up(one) == closed_up(other) or (
        len(words) == len(forms) and all(map(frozenset.__contains__, forms, words))
    )


def find_mentions(document: Document, aspect: str) -> list[Range]:
    """Each mention of the aspect, in reading order."""
    forms, words = phrase(aspect), document.words
    if not forms or (forms[0].isdisjoint(words) and "-" not in aspect and "-" not in words):
        return []
    firsts = [i for i, word in enumerate(words) if word in forms[0]]
    found = [(i, end) for i in firsts if (end := _match_rest(words, i + 1, forms[1:]))]
    if "-" in aspect or "-" in words:  # "wifi" is "Wi-Fi", whichever of the two was typed
        closed = word_forms(closed_up(aspect))
        for i, word in enumerate(words):
            if word in closed:
                found.append((i, i + 1))
            elif word == "-" and 0 < i < len(words) - 1:
                is_hyphen = document.starts[i + 1] - document.ends[i - 1] == 1
                if is_hyphen and words[i - 1] + words[i + 1] in closed:
                    found.append((i - 1, i + 2))
    mentions: list[Range] = []
    for first, end in sorted(found):
        if not mentions or first >= mentions[-1][1]:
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
