"""Opinions set against time, groups and ratings."""

from dataclasses import dataclass
from math import log, sqrt
from statistics import NormalDist

import numpy as np
import pandas as pd

from absa_core.reviews.opinions import STANCES, Opinions, count_stances
from absa_core.reviews.tallies import Tally

COMPARED = 12  # the most mentioned aspects, and the largest groups
FEWEST = 5  # complaints, before anything is said about them


@dataclass(frozen=True)
class Split:
    """One aspect in each period or group. `sizes` counts all of a part's reviews."""

    aspect: str
    tallies: tuple[Tally, ...]
    sizes: tuple[int, ...]


@dataclass(frozen=True)
class Standout:
    """A part whose reviews criticise an aspect more often than the others do."""

    aspect: str
    part: str
    share: float
    elsewhere: float
    evidence: float  # in standard errors


@dataclass(frozen=True)
class RatingGap:
    """The mean rating of the reviews that criticise an aspect, less that of all the others."""

    aspect: str
    reviews: int
    mean: float
    gap: float
    margin: float  # half the width of the 95% interval
    is_clear: bool  # lower beyond chance, given how many complaints were compared


def split(opinions: Opinions, aspect: str, parts: pd.Categorical) -> Split:
    """`parts` names each review's period or group."""
    names, codes = parts.categories, parts.codes
    sizes = np.bincount(codes[opinions.chosen & (codes >= 0)], minlength=len(names))
    reviews, stances = opinions.stances(aspect)
    known = codes[reviews] >= 0
    counts = count_stances(codes[reviews][known], stances[known], len(names))
    used = np.flatnonzero(sizes).tolist()
    tallies = tuple(Tally(names[i], *counts[i].tolist()) for i in used)
    return Split(aspect, tallies, tuple(sizes[used].tolist()))


def leading_splits(opinions: Opinions, parts: pd.Categorical) -> list[Split]:
    return [split(opinions, tally.name, parts) for tally in opinions.leading(COMPARED)]


def largest_groups(groups: pd.Categorical, among: np.ndarray) -> pd.Categorical:
    """The reviews of any other group become missing."""
    sizes = np.bincount(groups.codes[among & (groups.codes >= 0)], minlength=1)
    return groups.set_categories(groups.categories[np.argsort(-sizes, kind="stable")[:COMPARED]])


def standouts(splits: list[Split], most: int = 3) -> list[Standout]:
    """The clearest first, one for an aspect, and only those beyond chance."""
    needed = _beyond_chance(sum(len(each.sizes) for each in splits))
    clearest = []
    for each in splits:
        complaints, reviews = sum(tally.negative for tally in each.tallies), sum(each.sizes)
        found = []
        for tally, size in zip(each.tallies, each.sizes, strict=True):
            own, rest = (tally.negative, size), (complaints - tally.negative, reviews - size)
            if tally.negative >= FEWEST and tally.negative * reviews > complaints * size:
                ratio = _likelihood(*own) + _likelihood(*rest) - _likelihood(complaints, reviews)
                shares = (tally.negative / size, rest[0] / rest[1])
                found.append(Standout(each.aspect, tally.name, *shares, sqrt(2 * abs(ratio))))
        clearest += sorted(found, key=lambda standout: standout.evidence)[-1:]
    clearest.sort(key=lambda standout: -standout.evidence)
    return [standout for standout in clearest if standout.evidence > needed][:most]


def rating_gaps(opinions: Opinions, ratings: np.ndarray) -> list[RatingGap]:
    """For the commonest complaints; first the one that most surely goes with low ratings."""
    every = ratings[opinions.chosen & ~np.isnan(ratings)]
    compared = sorted(opinions.tallies, key=lambda tally: -tally.negative)[:COMPARED]
    gaps = []
    for tally in compared:
        reviews, stances = opinions.stances(tally.name)
        own = ratings[reviews[stances == STANCES["negative"]]]
        own = own[~np.isnan(own)]
        if FEWEST <= len(own) <= len(every) - FEWEST:
            others = len(every) - len(own)
            gap = own.mean() - (every.sum() - own.sum()) / others
            # The spread of all ratings, since five reviews can agree by chance and show none.
            error = every.std(ddof=1) * sqrt(1 / len(own) + 1 / others)
            is_clear = -gap > error * _beyond_chance(len(compared)) > 0
            gaps.append(RatingGap(tally.name, len(own), own.mean(), gap, 1.96 * error, is_clear))
    return sorted(gaps, key=lambda each: each.gap + each.margin)


def _beyond_chance(comparisons: int) -> float:
    """The standard errors that chance gives to any of so many in one file of 40 (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons))


def _likelihood(hits: int, count: int) -> float:
    """Its logarithm, at the share observed."""
    return sum(part * log(part / count) for part in (hits, count - hits) if part)
