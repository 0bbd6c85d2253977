"""The verdicts of a whole file, arranged so that merging and filtering are quick."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from absa_core.data.examples import POLARITIES
from absa_core.errors import ModelError
from absa_core.reviews.findings import Review
from absa_core.reviews.quotes import Quote
from absa_core.reviews.tallies import Tally, strengths_and_complaints
from absa_core.reviews.variants import merge_variants

# Bits, so that a review's verdicts on one aspect combine with "or"; in the order of Tally's fields.
STANCES = {"neutral": 0, "positive": 1, "negative": 2, "mixed": 3, "conflict": 3}
MOST_ASPECTS = 500  # beyond these lies a long tail of words that a review or two have used
# A finder may take these for terms, but "they" is no answer to "what do people praise?".
_PRONOUNS = re.compile(r"[Ii]t|(?i:they|them|this|that|these|those|he|she|him|her|ones?)")


def are_polarities(labels: Iterable[str]) -> bool:
    return {*labels} <= {*POLARITIES}


def check_polarities(labels: Sequence[str]) -> None:
    if not are_polarities(labels):
        raise ModelError(
            f"A summary needs a model of polarities, and this one's labels are {', '.join(labels)}."
        )


@dataclass(frozen=True, eq=False)
class Opinions:
    reviews: Sequence[Review]
    text: int  # the column that holds them
    names: Mapping[str, str]  # each spelling of an aspect, and the name that it is counted under
    mentions: pd.DataFrame  # review, place (among its findings), aspect, stance, confidence, word
    chosen: np.ndarray  # for each review, whether it was judged and passes the filters

    @classmethod
    def of(cls, reviews: Sequence[Review], text: int) -> "Opinions":
        """From reviews that were judged with their passages."""
        rows = [
            (number, place, f.aspect, STANCES[f.label], f.probabilities[f.label], f.passage.opinion)
            for number, review in enumerate(reviews)
            for place, f in enumerate(review.findings)
            if f.passage and not _PRONOUNS.fullmatch(f.aspect)
        ]
        types = {"review": "int64", "place": "int32", "aspect": "object", "stance": "int8"}
        types |= {"confidence": "float32", "word": "category"}
        mentions = pd.DataFrame(rows, columns=list(types)).astype(types)
        names = merge_variants(Counter(mentions["aspect"]))
        mentions["aspect"] = mentions["aspect"].map(names).astype("category")
        judged = np.array([review.was_judged for review in reviews], bool)
        return cls(reviews, text, names, mentions, judged)

    def merged(self, merges: Mapping[str, str]) -> "Opinions":
        """With each of these aspects counted under another's name."""
        if not merges:
            return self
        names = {spelling: merges.get(name, name) for spelling, name in self.names.items()}
        aspects = self.mentions["aspect"].map(lambda name: merges.get(name, name))
        mentions = self.mentions.assign(aspect=aspects.astype("category"))
        return replace(self, names=names, mentions=mentions)

    def among(self, chosen: np.ndarray) -> "Opinions":
        kept = chosen[self.mentions["review"].to_numpy()]
        return replace(self, mentions=self.mentions[kept], chosen=self.chosen & chosen)

    @cached_property
    def tallies(self) -> list[Tally]:
        """The most mentioned aspects first."""
        names = self.mentions["aspect"].cat.categories
        aspects, _, stances = self._stances
        counts = count_stances(aspects, stances, len(names))
        order = np.argsort(-counts.sum(1), kind="stable")[:MOST_ASPECTS]
        return [Tally(names[i], *counts[i].tolist()) for i in order if counts[i].any()]

    def leading(self, count: int) -> list[Tally]:
        """The most mentioned aspects, then any main strength or complaint not among them."""
        strengths, complaints = strengths_and_complaints(self.tallies)
        main = {*strengths, *complaints}
        return [each for place, each in enumerate(self.tallies) if place < count or each in main]

    def stances(self, aspect: str) -> tuple[np.ndarray, np.ndarray]:
        """The reviews that mention an aspect, and each one's stance on it."""
        aspects, reviews, stances = self._stances
        own = aspects == self.mentions["aspect"].cat.categories.get_loc(aspect)
        return reviews[own], stances[own]

    def words(self, aspect: str, label: str, most: int = 8) -> list[tuple[str, int]]:
        """The commonest opinion words, each with its number of reviews."""
        said = self._said(aspect, label).drop_duplicates(["review", "word"])
        return Counter(filter(None, said["word"].tolist())).most_common(most)

    def quotes(self, aspect: str, label: str) -> Iterator[Quote]:
        """The surest first; one from a review, and none twice."""
        said = self._said(aspect, label).sort_values("confidence", ascending=False, kind="stable")
        seen = set()
        for quote in self._quotes(said.drop_duplicates("review")):
            if quote.excerpt not in seen:
                seen.add(quote.excerpt)
                yield quote

    def sample(self, size: int) -> list[Quote]:
        """Verdicts drawn at random."""
        drawn = random.sample(range(len(self.mentions)), min(size, len(self.mentions)))
        return list(self._quotes(self.mentions.iloc[drawn]))

    def spellings(self, aspect: str) -> list[str]:
        """Those that differ by more than their case, the commonest first."""
        own = (spelling for spelling, name in self.names.items() if name == aspect)
        return list(dict.fromkeys(" ".join(spelling.lower().split()) for spelling in own))

    @cached_property
    def _stances(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Aspect, review and stance, once for each aspect of each review."""
        aspects = self.mentions["aspect"].cat.codes.to_numpy(np.int64)
        keys = aspects * len(self.reviews) + self.mentions["review"].to_numpy()
        pairs, pair = np.unique(keys, return_inverse=True)
        stances = np.zeros(len(pairs), np.int8)
        np.bitwise_or.at(stances, pair, self.mentions["stance"].to_numpy())
        return *np.divmod(pairs, max(1, len(self.reviews))), stances

    def _said(self, aspect: str, label: str) -> pd.DataFrame:
        mentions = self.mentions
        return mentions[(mentions["aspect"] == aspect) & (mentions["stance"] == STANCES[label])]

    def _quotes(self, mentions: pd.DataFrame) -> Iterator[Quote]:
        for number, place in zip(mentions["review"], mentions["place"], strict=True):
            row, findings, _ = self.reviews[number]
            yield Quote(row.number, row.cells[self.text], findings[place])


def count_stances(keys: np.ndarray, stances: np.ndarray, size: int) -> np.ndarray:
    """[size, 4]: for each key, the counts that make a `Tally`."""
    return np.bincount(4 * keys.astype(np.int64) + stances, minlength=4 * size).reshape(size, 4)
