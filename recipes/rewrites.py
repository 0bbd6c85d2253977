"""Sentences rewritten the way people type them, with their labels carried over."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from string import ascii_lowercase

from absa_core.text.document import POINTS_BACK
from recipes.labels import Line, Target

NEUTRAL = 1
_STOPS = frozenset(".!?")
_PUNCTUATION = _STOPS | frozenset(',;:-()"')
_PRONOUN_FOR = {"is": "it", "was": "it", "are": "they", "were": "they"}
_DETERMINERS = frozenset({"the", "my", "our", "their", "this", "its", "these"})
_SMALL_WORDS = frozenset({"a", "an", "the", "i", "we", "it", "and", *_PRONOUN_FOR})
_OPENERS = ("i got the", "we had the", "i tried the", "then there is the", "about the", "the")
_JOINS = ((",", "but"), ("but",), (",", "and"), ("and",), (",",), (";",), (",", "though"))


def mistype(word: str, random: Random) -> str:
    """One slip: two letters swapped, or one dropped, doubled or wrong."""
    i = random.randrange(len(word) - 1)
    return random.choice(
        [
            word[:i] + word[i + 1] + word[i] + word[i + 2 :],
            word[: i + 1] + word[i + 2 :],
            word[:i] + word[i] + word[i:],
            word[: i + 1] + random.choice(ascii_lowercase) + word[i + 2 :],
        ]
    )


def noisy(line: Line, random: Random) -> Line:
    """The student's input alone changes: slips, small words left out, often no punctuation."""
    bare = random.random() < 0.6
    cited = {i for target in (*line.terms, line.overall) if target for i, _ in target.evidence[:1]}
    terse = random.random() < 0.3
    in_terms = {i for term in line.terms for i in range(term.start, term.end)}
    words: list[str] = []
    kept = []
    for position, word in enumerate(line.words):
        glued = bare and bool(words) and word in ("n't", "'s", "'m")
        dropped = bare and word in _PUNCTUATION
        dropped |= terse and word in _SMALL_WORDS and random.random() < 0.5
        dropped &= bool(words) and position not in in_terms
        kept.append(not glued and not dropped)
        if glued:
            words[-1] += word.replace("'", "")
        elif not dropped:
            slips = len(word) > 2 and random.random() < (0.3 if position in cited else 0.04)
            words.append(mistype(word, random) if slips else word)
    return line.rewritten(words, [count - 1 for count in accumulate(kept)])


def opinion_in_next_sentence(lines: list[Line], random: Random) -> Iterator[Line]:
    """From "The lamb was dry." comes "I got the lamb. It was dry."."""
    mentions = [line for line in lines if _only_mentions(line)]
    for line in lines:
        term = line.terms[0] if line.terms else None
        if not term or term.start > 1 or term.end + 1 >= len(line.words):
            continue
        pronoun = _PRONOUN_FOR.get(line.words[term.end])
        if not pronoun or (term.start and line.words[0] not in _DETERMINERS):
            continue
        if mentions and random.random() < 0.7:
            host = random.choice(mentions)
            before, after = host.words[: host.terms[0].start], host.words[host.terms[0].end :]
        else:
            before, after = random.choice(_OPENERS).split(), ["."]
        first = [*before, *line.words[term.start : term.end], *after, pronoun]
        to = [
            max(0, i - term.start) + len(before) if i < term.end else i - term.end + len(first)
            for i in range(len(line.words))
        ]
        yield Line(first + line.words[term.end :], "rewritten", [term.moved(to)])


def followed(lines: list[Line], random: Random, count: int) -> Iterator[Line]:
    """A second sentence that points back, and leaves a verdict that the first has given alone."""
    seconds = [line for line in lines if line.words[0] in POINTS_BACK and len(line.words) < 20]
    firsts = [line for line in lines if line.terms and line.words[-1] in _STOPS]
    for _ in range(count if seconds and firsts else 0):
        first, second = random.choice(firsts), random.choice(seconds)
        # A bare opinion after a bare mention would be about that mention: no label carries over.
        is_bare = not second.terms and second.overall and second.overall.label != NEUTRAL
        terms = [term for term in first.terms if term.label != NEUTRAL or not is_bare]
        yield Line(first.words + second.words, "rewritten", terms)


def joined(lines: list[Line], others: list[Line], random: Random, count: int) -> Iterator[Line]:
    """A sentence among one or two others, each term keeping its label."""

    def short(pool: list[Line]) -> list[Line]:
        return [x for x in pool if len(x.words) <= 20 and any(map(_is_sure, x.terms))]

    lines, others = short(lines), short(others)
    for _ in range(count if lines and others else 0):
        parts = [random.choice(lines), *random.choices(others, k=random.choice([1, 1, 2]))]
        random.shuffle(parts)
        words: list[str] = []
        terms: list[Target] = []
        for part in parts:
            if words:
                words[len(words) - (words[-1] in _STOPS) :] = random.choice(_JOINS)
            to = range(len(words), len(words) + len(part.words))
            terms += [term.moved(to) for term in part.terms]
            words += part.words
        yield Line(words, "rewritten", terms)


def _is_sure(term: Target) -> bool:
    return sorted(term.logits)[-2] < -3


def _only_mentions(line: Line) -> bool:
    return (
        len(line.terms) == 1
        and len(line.words) <= 12
        and line.words[-1] == "."
        and all(said and said.label == NEUTRAL for said in (line.terms[0], line.overall))
    )
