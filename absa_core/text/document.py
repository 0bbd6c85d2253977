"""A text as words, and the passages of it that a network reads."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from absa_core.text.sentences import sentence_starts
from absa_core.text.words import split_words

Range = tuple[int, int]  # word positions, the end excluded

MAX_CHARACTERS = 100_000  # in a text that is judged or trained on
WINDOW = 100  # words; a longer sentence is read in parts
_STRIDE = WINDOW // 4
_CLAUSE_STARTS = frozenset({"but", "and", "although", "though", "while", "however"})
_CLAUSE_ENDS = frozenset(",;:.!?")
# A sentence that opens with one of these goes on about something in the sentence before.
POINTS_BACK = frozenset(
    {"it", "its", "they", "this", "that", "these", "those", "both", "he", "she"}
)


class Document:
    """`words[i]` is the folded form of `text[starts[i]:ends[i]]`."""

    __slots__ = ("_bounds", "ends", "starts", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.words, self.starts, self.ends = split_words(text)
        self._bounds = [0]
        first = 0
        for offset in sentence_starts(text)[1:]:
            first = bisect_left(self.starts, offset, lo=first)
            # Stray punctuation is no sentence: it stays with the words before it.
            while first < len(self.words) and self.words[first] in _CLAUSE_ENDS:
                first += 1
            if self._bounds[-1] < first < len(self.words):
                self._bounds.append(first)
        if self.words:
            self._bounds.append(len(self.words))

    def sentences(self) -> list[Range]:
        return list(pairwise(self._bounds))

    def passages(self, *, whole: bool = False) -> list[Range]:
        """Every word once: the sentences (or the whole text), cut to at most WINDOW words."""
        parts = []
        for first, end in [(0, len(self.words))] if whole else pairwise(self._bounds):
            while end - first > WINDOW:
                cut = self._clause_break(first + WINDOW // 2, min(first + WINDOW, end - _STRIDE))
                parts.append((first, cut))
                first = cut
            parts.append((first, end))
        return parts

    def around(self, term: Range, *, next_sentence: bool) -> Range:
        """The passage on which a term is judged: its sentence, or a window of a long one.

        With `next_sentence`, a following sentence that points back ("It was dry.") is included.
        """
        bounds = self._bounds
        first = bounds[bisect_right(bounds, term[0]) - 1]
        last = bisect_left(bounds, term[1])
        if next_sentence and last + 1 < len(bounds) and self.words[bounds[last]] in POINTS_BACK:
            last += 1
        end = bounds[last]
        if end - first <= WINDOW:
            return first, end
        # Windows start on a grid, so that neighbouring terms share one.
        start = max(first, min((term[0] - WINDOW * 3 // 8) // _STRIDE * _STRIDE, end - WINDOW))
        return start, max(term[1], min(start + WINDOW, end))

    def locate(self, start: int, end: int) -> Range:
        """The words that overlap a span of characters."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def span(self, words: Range) -> tuple[int, int]:
        """The characters that a range of words covers."""
        return self.starts[words[0]], self.ends[words[1] - 1]

    def _clause_break(self, earliest: int, latest: int) -> int:
        for cut in range(latest, earliest, -1):
            if self.words[cut] in _CLAUSE_STARTS or self.words[cut - 1] in _CLAUSE_ENDS:
                return cut
        return latest
