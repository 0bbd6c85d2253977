"""The shipped models on the public test sets, through the public interface.

Nothing is trained, stopped or chosen on these.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean

from absa_core import Analyzer
from absa_core.data.semeval import Sentence
from absa_core.models.card import Figure
from recipes import cases, scoring

TEST_FILES = {
    "Rest14": "semeval2014/Restaurants_Test_Gold.xml",
    "Lap14": "semeval2014/Laptops_Test_Gold.xml",
    "MAMS": "mams/atsa/test.xml",
}
TOWE = {"Rest14": "14res/test", "Lap14": "14lap/test"}


def aspect_figures(analyzer: Analyzer) -> Iterator[Figure]:
    terms = {name: cases.semeval(file) for name, file in TEST_FILES.items()}
    for name, own in terms.items():
        yield _share(name, "accuracy", scoring.right(analyzer, own))
    for name, domain in (("ARTS restaurant", "rest"), ("ARTS laptop", "laptop")):
        groups = scoring.by_group(analyzer, cases.arts(domain)).values()
        yield _share(name, "accuracy on all variants", list(map(all, groups)))
    for domain in ("Hotel", "Clothing"):
        own = cases.memd(domain, "Test")
        yield _share(f"MEMD {domain}", "accuracy", scoring.right(analyzer, own))

    sentences = cases.sentences(TEST_FILES["Rest14"])
    topics = ("food", "service", "price", "ambience")
    gold = [{c.name: c.polarity for c in s.categories if c.name in topics} for s in sentences]
    accuracy, detection = scoring.topic_scores(analyzer, [s.text for s in sentences], gold, topics)
    labels = [label for own_labels in gold for label in own_labels.values()]
    yield Figure("Rest14 topics", "accuracy", accuracy, len(labels) - labels.count("conflict"))
    yield Figure("Rest14 topics", "detection F1", detection, len(labels))

    for name in TOWE:
        yield _share(name, "opinion hit", scoring.opinion_hits(analyzer, cases.towe(TOWE[name])))
    for name in TOWE:
        error = scoring.calibration_error(analyzer, terms[name])
        yield Figure(name, "calibration error", error, len(terms[name]))
    for name in TOWE:
        pairs = cases.with_typos(cases.labelled(cases.towe(TOWE[name]), terms[name]))
        yield Figure(name, "accuracy lost to a typo", scoring.lost(analyzer, pairs), len(pairs))


def overall_figures(analyzer: Analyzer) -> Iterator[Figure]:
    sentences = cases.sentences(TEST_FILES["Rest14"])
    analyses = analyzer.analyze_many([sentence.text for sentence in sentences], aspects=[])
    right = [a.overall.label == _overall(s) for a, s in zip(analyses, sentences, strict=True)]
    yield _share("Rest14 sentences", "accuracy", right)


def finder_figures(analyzer: Analyzer) -> Iterator[Figure]:
    for name in ("Rest14", "Lap14"):
        sentences = cases.sentences(TEST_FILES[name])
        count = sum(len(sentence.terms) for sentence in sentences)
        yield Figure(name, "finder F1", scoring.finder_f1(analyzer, sentences), count)


FIGURES = {"aspect": aspect_figures, "overall": overall_figures, "finder": finder_figures}


def _overall(sentence: Sentence) -> str:
    said = {category.polarity for category in sentence.categories}
    if "conflict" in said or {"positive", "negative"} <= said:
        return "mixed"
    return next(iter(said - {"neutral"}), "neutral")


def _share(test: str, measure: str, right: Sequence[bool]) -> Figure:
    return Figure(test, measure, fmean(right), len(right))
