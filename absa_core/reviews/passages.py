"""The words behind a verdict, packed small, so that a quote is redrawn without the model."""

import struct
from typing import NamedTuple

from absa_core.results import Verdict, Word
from absa_core.text.document import Document

_NEGATORS = frozenset({"not", "n't", "n’t", "never", "no", "hardly", "barely", "cannot"})
_FUNCTION_WORDS = (
    "a an the and but or of to in on at for with from by as is are was were be been it its this "
    "that i we you they he she my our your their had has have do does did so very too really "
    "can ca could will wo would should"
)
_NO_OPINION = _NEGATORS | {*_FUNCTION_WORDS.split()}
_REACH = 3  # how many words before an opinion word its "not" can stand


class Passage(NamedTuple):
    start: int  # in the review's text
    attention: bytes  # a half-precision float for each word
    opinion: str  # such as "rude" or "not clean"; may be empty

    @classmethod
    def of(cls, verdict: Verdict) -> "Passage":
        attention = verdict.evidence.attention()
        start = verdict.evidence.extent()[0]
        return cls(start, struct.pack(f"{len(attention)}e", *attention), opinion_word(verdict))

    def words(self, text: str) -> tuple[Word, ...]:
        document = Document(text)
        first = document.starts.index(self.start)
        attention = struct.iter_unpack("e", self.attention)
        places = zip(document.starts[first:], document.ends[first:], attention, strict=False)
        return tuple(Word(text[a:b], a, b, weight, None) for a, b, (weight,) in places)


def opinion_word(verdict: Verdict) -> str:
    """The most attended word that can carry an opinion, with the "not" that turns it round."""
    attention = verdict.evidence.attention()
    for place in sorted(range(len(attention)), key=attention.__getitem__, reverse=True)[:3]:
        *preceding, attended = verdict.evidence.words(max(0, place - _REACH), place + 1)
        word = attended.text.lower()
        if not word.isalpha() or word in _NO_OPINION or verdict.is_about(attended):
            continue
        for earlier in reversed(preceding):
            if (before := earlier.text.lower()) in _NEGATORS:
                return f"{before if before in ('no', 'never') else 'not'} {word}"
            if not before.isalpha() or before in ("and", "but", "only"):
                break
        return word
    return ""
