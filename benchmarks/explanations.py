"""How good the three views of "why" are: python -m benchmarks.explanations"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

import absa_core
from absa_core import Analyzer
from absa_core.explanations import word_removal
from benchmarks.tables import print_table
from recipes import cases, scoring
from recipes.measures import TOWE


def measure(analyzer: Analyzer, cited: list[cases.Case]) -> dict[str, tuple[float, float]]:
    """For each view: how often its top word is an opinion word, and the fall without that word.

    A term's own words cannot be removed, so they are no candidates. The random word's figures
    are the exact mean over all candidates.
    """
    hits, falls = defaultdict(list), defaultdict(list)
    for case, result in zip(cited, scoring.judge(analyzer, cited), strict=True):
        removed = zip(result.words, word_removal(analyzer, case.text, result), strict=True)
        fall = {word: value for word, value in removed if value is not None}
        if not fall:
            continue
        picks = {"attention": [max(fall, key=lambda word: word.attention)]}
        if result.words[0].contribution is not None:
            picks["contribution"] = [max(fall, key=lambda word: word.contribution or 0.0)]
        picks |= {"word removal": [max(fall, key=fall.__getitem__)], "random word": list(fall)}
        for view, words in picks.items():
            hits[view].append(fmean(scoring.is_opinion(word, case) for word in words))
            falls[view].append(fmean(fall[word] for word in words))
    return {view: (fmean(hits[view]), fmean(falls[view])) for view in hits}


def rows() -> Iterator[list[str]]:
    for model, test in (
        ("atae-lstm", "Rest14"),
        ("atae-lstm", "Lap14"),
        ("reference-atae-lstm", "Rest14"),
    ):
        views = measure(absa_core.load(model), cases.towe(TOWE[test]))
        for view, (hit, fall) in views.items():
            ratio = fall / views["random word"][1]
            yield [model, test, view, f"{100 * hit:.1f}", f"{fall:.3f}", f"{ratio:.1f}×"]


if __name__ == "__main__":
    print_table(["Model", "Test", "Top word by", "Opinion hit", "Fall", "Against random"], rows())
