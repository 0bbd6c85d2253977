"""Passages and the questions asked about them, as the tensors that every network reads."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from absa_core.models.vocabulary import Vocabulary
from absa_core.text.stop_words import STOP_WORDS
from absa_core.text.words import split_words


class Question(NamedTuple):
    """About a term (words `start` to `end`), a topic, or with neither the whole passage."""

    passage: int
    start: int = 0
    end: int = 0
    topic: str = ""


class Batch(NamedTuple):
    """T words, B passages, Q questions, U distinct words. Word 0 is padding."""

    pieces: Tensor  # [U, PIECES] rows of the word table
    words: Tensor  # [T, B] into pieces
    lengths: Tensor  # [B]
    passages: Tensor  # [Q] into B
    starts: Tensor  # [Q]
    ends: Tensor  # [Q] equal to the start unless the question is about a term
    names: Tensor  # [N, Q] the words of a topic's name, into pieces
    is_stop_word: Tensor  # [U]


class Output(NamedTuple):
    logits: Tensor  # [Q, labels]; the finder's are [T, Q, tags]
    attention: Tensor | None = None  # [T, Q]
    shares: Tensor | None = None  # [T, Q, labels], summing over T to the logits


class Questions:
    """Any number of questions, encoded once; a batch is an array of indexes into them."""

    def __init__(
        self, vocabulary: Vocabulary, passages: Sequence[Sequence[str]], asked: Sequence[Question]
    ) -> None:
        ids: dict[str, int] = defaultdict(count(1).__next__)
        self._words = np.fromiter(map(ids.__getitem__, chain.from_iterable(passages)), np.int64)
        self._sizes = np.fromiter(map(len, passages), np.int64, len(passages))
        self._offsets = np.cumsum(self._sizes) - self._sizes

        rows, starts, ends, topics = zip(*asked, strict=True)
        self.passages, self._starts, self._ends = np.array((rows, starts, ends))
        self.lengths = self._sizes[self.passages]

        topic_ids: dict[str, int] = defaultdict(count().__next__)
        self._topics = np.fromiter(map(topic_ids.__getitem__, topics), np.int64, len(topics))
        names = [[ids[word] for word in split_words(topic)[0]] for topic in topic_ids]
        width = max(1, *map(len, names))
        self._names = np.array([name + [0] * (width - len(name)) for name in names])

        pieces = vocabulary.pieces(ids)
        self._pieces = np.concatenate([np.zeros_like(pieces[:1]), pieces])
        self._is_stop_word = np.array([False, *map(STOP_WORDS.__contains__, ids)])

    def __len__(self) -> int:
        return len(self.passages)

    def in_order(self, words: int) -> list[np.ndarray]:
        """All questions, by length, in batches of about this many words."""
        order = np.lexsort((self.passages, self.lengths))
        lengths = self.lengths[order]
        batches, first = [], 0
        while first < len(order):
            ahead = lengths[first : first + words]
            padded = ahead * np.arange(1, len(ahead) + 1)
            size = max(1, int(np.searchsorted(padded, words, side="right")))
            batches.append(order[first : first + size])
            first += size
        return batches

    def shuffled(
        self, size: int, random: np.random.Generator, chosen: np.ndarray | None = None
    ) -> list[np.ndarray]:
        """Training batches of like length, in random order. A passage's questions stay together."""
        chosen = np.arange(len(self)) if chosen is None else chosen
        keys = self._sizes + random.uniform(0, 2, len(self._sizes))
        order = chosen[np.argsort(keys[self.passages[chosen]], kind="stable")]
        return [order[i : i + size] for i in random.permutation(np.arange(0, len(order), size))]

    def batch(self, chosen: np.ndarray, device: torch.device) -> Batch:
        rows, passages = np.unique(self.passages[chosen], return_inverse=True)
        lengths = self._sizes[rows]
        steps = np.arange(lengths.max())[:, None]
        words = self._words.take(self._offsets[rows] + steps, mode="clip") * (steps < lengths)
        names = self._names[self._topics[chosen]].T
        used, ids = np.unique(np.concatenate([[0], words.flat, names.flat]), return_inverse=True)
        arrays = (
            self._pieces[used],
            ids[1 : 1 + words.size].reshape(words.shape),
            lengths,
            passages,
            self._starts[chosen],
            self._ends[chosen],
            ids[1 + words.size :].reshape(names.shape),
            self._is_stop_word[used],
        )
        return Batch(*(torch.from_numpy(array).to(device) for array in arrays))
