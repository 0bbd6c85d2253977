"""From a folded word to rows of a word table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from tokenizers import Tokenizer
from tokenizers.models import WordLevel

PIECES = 5  # a word is read by its first five pieces
PAD, UNKNOWN = "[PAD]", "[UNK]"  # rows 0 and 1 of every table


class Vocabulary:
    """A tokenizer, and the correctly spelled words against which typing mistakes are mended.

    `spellings` runs from the commonest word down; without any, words are read as typed.
    """

    def __init__(self, tokenizer: Tokenizer, spellings: Sequence[str] = ()) -> None:
        self.tokenizer = tokenizer
        self.spellings = spellings
        self._rank = dict(zip(spellings, range(len(spellings)), strict=True))
        self._split = tokenizer.model.tokenize
        self._pieces_of = lru_cache(maxsize=100_000)(self._look_up)

    @classmethod
    def of_words(cls, words: Iterable[str]) -> "Vocabulary":
        """One row for each of these words; any other word is unknown."""
        rows = {word: row for row, word in enumerate(dict.fromkeys([PAD, UNKNOWN, *words]))}
        return cls(Tokenizer(WordLevel(rows, unk_token=UNKNOWN)))

    def __len__(self) -> int:
        return int(self.tokenizer.get_vocab_size())

    def pieces(self, words: Iterable[str]) -> np.ndarray:
        """[words, PIECES] table rows, padded with 0."""
        return np.array(list(map(self._pieces_of, words)), dtype=np.int64).reshape(-1, PIECES)

    def respell(self, word: str) -> str:
        """The known word one slip away from an unknown one: "delicous" is read as "delicious"."""
        rank = self._rank
        if word in rank or not (rank and 3 <= len(word) <= 20 and word.isalpha()):
            return word
        cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
        # Swapped, doubled and dropped letters are likelier than a wrong or a stray one.
        likely = [a + b[1] + b[0] + b[2:] for a, b in cuts[:-2]]
        likely += [a + b.lstrip(a[-1]) for a, b in cuts[1:]]
        likely += [a + b[1:] for a, b in cuts[1:-1] if a[-1] == b[0]]
        likely += [a + letter + b for a, b in cuts for letter in ascii_lowercase]
        other = [a + letter + b[1:] for a, b in cuts[:-1] for letter in ("", *ascii_lowercase)]
        found = [(rank[w] + 100, w) for w in rank.keys() & likely]
        found += [(10 * (rank[w] + 100), w) for w in rank.keys() & other]
        return min(found)[1] if found else word

    def _look_up(self, word: str) -> tuple[int, ...]:
        rows = [token.id for token in self._split(self.respell(word))[:PIECES]]
        return (*rows, *[0] * (PIECES - len(rows)))
