"""Measures of an analyzer on cases, all through its public interface."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np

from absa_core import Analyzer, AspectResult, Word
from absa_core.data.semeval import Sentence
from recipes.cases import Case


def judge(analyzer: Analyzer, cases: Sequence[Case]) -> list[AspectResult]:
    analyses = analyzer.analyze_many([c.text for c in cases], [[c.span] for c in cases])
    return [analysis.aspects[0] for analysis in analyses]


def right(analyzer: Analyzer, cases: Sequence[Case]) -> list[bool]:
    return [r.label == c.label for c, r in zip(cases, judge(analyzer, cases), strict=True)]


def by_group(analyzer: Analyzer, cases: Sequence[Case]) -> dict[str, list[bool]]:
    groups = defaultdict(list)
    for case, is_right in zip(cases, right(analyzer, cases), strict=True):
        groups[case.group].append(is_right)
    return groups


def is_opinion(word: Word | None, case: Case) -> bool:
    return word is not None and any(word.start < b and a < word.end for a, b in case.opinion)


def opinion_hits(analyzer: Analyzer, cases: Sequence[Case]) -> list[bool]:
    """Whether the word with most attention is one that a person pointed at."""
    return [is_opinion(r.top_word, c) for c, r in zip(cases, judge(analyzer, cases), strict=True)]


def calibration_error(analyzer: Analyzer, cases: Sequence[Case]) -> float:
    """The mean gap between confidence and accuracy, over ten equal bins of confidence."""
    results = judge(analyzer, cases)
    confidence = np.array([result.confidence for result in results])
    is_right = np.array([r.label == c.label for c, r in zip(cases, results, strict=True)])
    bins = np.minimum(confidence * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, confidence - is_right)).sum() / len(cases))


def f1(found: Iterable[object], wanted: Iterable[object]) -> float:
    found, wanted = set(found), set(wanted)
    return 2 * len(found & wanted) / max(1, len(found) + len(wanted))


def finder_f1(analyzer: Analyzer, sentences: Sequence[Sentence]) -> float:
    """On exact spans."""
    found = [(i, *span) for i, s in enumerate(sentences) for span in analyzer.find_terms(s.text)]
    return f1(found, [(i, t.start, t.end) for i, s in enumerate(sentences) for t in s.terms])


def lost(analyzer: Analyzer, pairs: Sequence[tuple[Case, Case]]) -> float:
    """The accuracy on the first of each pair less that on the second."""
    before, after = (fmean(right(analyzer, own)) for own in zip(*pairs, strict=True))
    return before - after


def topic_scores(
    analyzer: Analyzer, texts: Sequence[str], gold: Sequence[dict[str, str]], topics: Sequence[str]
) -> tuple[float, float]:
    """Accuracy on the gold polarities, with `not_mentioned` counted wrong; and detection F1.

    A `conflict` counts for detection alone. Of several sentences, the surest speaks for the text.
    """
    said = {
        (number, result.aspect): result.label
        for number, analysis in enumerate(analyzer.analyze_many(texts, topics=topics))
        for result in sorted(analysis.aspects, key=lambda result: result.confidence or 0)
        if result.label != "not_mentioned"
    }
    wanted = {
        (i, t): label for i, own in enumerate(gold) for t, label in own.items() if t in topics
    }
    accuracy = fmean(said.get(key) == label for key, label in wanted.items() if label != "conflict")
    return accuracy, f1(said, wanted)
