"""Where sentences begin."""

import re
from functools import cache
from typing import Any

_ABBREVIATIONS = (
    "mr mrs ms dr prof st mt jr sr vs e.g i.e approx appt incl esp ave blvd dept inc ltd "
    "oz lb lbs ft a.m p.m u.s u.k"
)
_LINE = re.compile(r"[^\n\r\v\f\x85\u2028\u2029]+")
_INNER_STOP = re.compile(r"[.!?][\"')\]]*\s+\S")


def sentence_starts(text: str) -> list[int]:
    """The offset at which each sentence begins. A line break ends a sentence too."""
    starts = []
    for line in _LINE.finditer(text):
        offset, content = line.start(), line.group()
        if _INNER_STOP.search(content):
            starts += [offset + start for start, _ in _punkt().span_tokenize(content)]
        else:
            starts.append(offset)
    return starts


@cache
def _punkt() -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer  # slow to import

    parameters = PunktParameters()
    parameters.abbrev_types = set(_ABBREVIATIONS.split())
    return PunktSentenceTokenizer(parameters)
