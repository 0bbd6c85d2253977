"""Where sentences begin."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

_ABBREVIATIONS = (
    "mr mrs ms dr prof st mt jr sr vs e.g i.e approx appt incl esp ave blvd dept inc ltd "
    "oz lb lbs ft a.m p.m u.s u.k"
)
# A line break, or a stop between two plain words. Punkt is slow, so it gets only what is left.
_PLAIN_BREAK = re.compile(
    r"[\n\r\v\f\x85\u2028\u2029]|[.!?](?<=[a-z][a-z].)"
    + "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS.split())
    + r" +(?=[a-z])",
    re.IGNORECASE,
)
_INNER_STOP = re.compile(r"[.!?][\"')\]]*\s+\S")


def sentence_starts(text: str) -> list[int]:
    """The offset at which each sentence begins. A line break ends a sentence too."""
    starts = []
    breaks = [found.end() for found in _PLAIN_BREAK.finditer(text)]
    for start, end in pairwise([0, *breaks, len(text)]):
        if _INNER_STOP.search(text, start, end):
            starts += [start + offset for offset, _ in _punkt().span_tokenize(text[start:end])]
        else:
            starts.append(start)
    return starts


@cache
def _punkt() -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer  # slow to import

    parameters = PunktParameters()
    parameters.abbrev_types = set(_ABBREVIATIONS.split())
    return PunktSentenceTokenizer(parameters)
