"""How many reviews praise or criticise something, and how sure that makes us."""

from collections.abc import Sequence
from dataclasses import dataclass

from absa_core.intervals import wilson


@dataclass(frozen=True)
class Tally:
    """Each review counts once. One that both praises and criticises is `mixed`."""

    name: str
    neutral: int = 0
    positive: int = 0
    negative: int = 0
    mixed: int = 0

    @property
    def reviews(self) -> int:
        return self.neutral + self.positive + self.negative + self.mixed

    @property
    def net(self) -> float:
        """The share that praise less the share that criticise, from -1 to 1."""
        return (self.positive - self.negative) / max(1, self.reviews)

    @property
    def interval(self) -> tuple[float, float]:
        """95% for `net`, with the undecided reviews as half a vote each, which errs wide."""
        low, high = wilson(self.positive + (self.neutral + self.mixed) / 2, self.reviews)
        return 2 * low - 1, 2 * high - 1

    def count(self, label: str) -> int:
        return int(getattr(self, label))

    def weight(self, label: str) -> float:
        """High when many reviews say so and few say otherwise: three do not outrank 300."""
        return self.count(label) * wilson(self.count(label), self.reviews)[0]


def strengths_and_complaints(
    tallies: Sequence[Tally], most: int = 3
) -> tuple[list[Tally], list[Tally]]:
    """A main strength is listed as a complaint too only when nothing else is criticised."""
    liked = [tally for tally in tallies if tally.net > 0]
    strengths = sorted(liked, key=lambda tally: -tally.weight("positive"))[:most]
    criticised = [tally for tally in tallies if tally.negative]
    criticised = [tally for tally in criticised if tally not in strengths] or criticised
    return strengths, sorted(criticised, key=lambda tally: -tally.weight("negative"))[:most]
