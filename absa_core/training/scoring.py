"""How well a model does on labelled examples, judged just as its users' texts are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import log
from statistics import fmean

from absa_core.analyzer import Analyzer
from absa_core.data.examples import Example, in_order
from absa_core.errors import DataError
from absa_core.intervals import wilson
from absa_core.judging.topics import Topics
from absa_core.models.config import NOT_MENTIONED
from absa_core.models.model import Model
from absa_core.results import Analysis, AspectResult, Verdict

_AT_ONCE = 2_000  # examples whose analyses are in memory together
_LEAST = 1e-6  # a label that the model cannot give costs much, but not infinitely much


@dataclass(frozen=True, slots=True)
class Prediction:
    example: Example
    label: str
    confidence: float | None  # None where the aspect is neither in the text nor a topic
    loss: float  # minus the log of the probability of the example's label
    span: tuple[int, int] | None = None  # the mention that was judged, if it was a term

    @property
    def is_right(self) -> bool:
        return self.label == self.example.label


@dataclass(frozen=True)
class Scores:
    """Shares run from 0 to 1."""

    count: int
    accuracy: float
    interval: tuple[float, float]  # of the accuracy, 95%
    macro_f1: float  # over the labels that the examples have
    baseline: float  # the accuracy of always answering `majority`
    majority: str  # the commonest label of these examples
    loss: float
    confusion: dict[str, dict[str, int]]  # the example's label -> the model's -> how many
    predictions: tuple[Prediction, ...] = field(repr=False)  # in the examples' order

    @classmethod
    def of(cls, predictions: Iterable[Prediction]) -> "Scores":
        made = tuple(predictions)
        if not made:
            raise DataError("There are no examples to score.")
        pairs = Counter((each.example.label, each.label) for each in made)
        wanted = Counter(each.example.label for each in made)
        given = Counter(each.label for each in made)
        right = sum(pairs[label, label] for label in wanted)
        [(majority, most)] = wanted.most_common(1)
        rows, columns = in_order(wanted), in_order([*wanted, *given])
        return cls(
            count=len(made),
            accuracy=right / len(made),
            interval=wilson(right, len(made)),
            macro_f1=fmean(2 * pairs[c, c] / (wanted[c] + given[c]) for c in rows),
            baseline=most / len(made),
            majority=majority,
            loss=fmean(each.loss for each in made),
            confusion={row: {column: pairs[row, column] for column in columns} for row in rows},
            predictions=made,
        )

    def mistakes(self, limit: int | None = None) -> list[Prediction]:
        """The most confident first."""
        wrong = (each for each in self.predictions if not each.is_right)
        return sorted(wrong, key=lambda each: -(each.confidence or 0))[:limit]


def alone(model: Model) -> Analyzer:
    """An analyzer for reading this model's role, without the other two."""
    return Analyzer(aspect=model, overall=model, finder=model)


def score(model: Model, examples: Sequence[Example]) -> Scores:
    """Any label or topic may be asked for: what the model cannot answer counts as wrong."""
    return Scores.of(predict(model, examples))


def predict(model: Model, examples: Sequence[Example]) -> Iterator[Prediction]:
    """One for each example, in order. A topic that the model lacks is asked as a typed aspect."""
    analyzer, topics = alone(model), Topics(model.config)
    for first in range(0, len(examples), _AT_ONCE):
        some = examples[first : first + _AT_ONCE]
        if model.config.role == "overall":
            analyses = analyzer.analyze_many([each.text for each in some], aspects=[])
            verdicts: Sequence[Verdict] = [analysis.overall for analysis in analyses]
        else:
            verdicts = _judge_aspects(analyzer, topics, some)
        yield from map(_prediction, some, verdicts)


def _judge_aspects(
    analyzer: Analyzer, topics: Topics, examples: Sequence[Example]
) -> list[AspectResult]:
    """One call for the terms, and one for each topic."""
    by_topic: dict[str | None, list[int]] = defaultdict(list)
    for index, each in enumerate(examples):
        by_topic[topics.named(each.aspect or "") if each.is_topic else None].append(index)
    results: dict[int, AspectResult] = {}
    for topic, indexes in by_topic.items():
        own = [examples[index] for index in indexes]
        texts = [each.text for each in own]
        if topic:
            analyses = analyzer.analyze_many(texts, topics=[topic])
        else:
            analyses = analyzer.analyze_many(texts, [[e.span or e.aspect or ""] for e in own])
        results.update(zip(indexes, map(_surest, analyses), strict=True))
    return [results[index] for index in range(len(examples))]


def _surest(analysis: Analysis) -> AspectResult:
    return max(analysis.aspects, key=lambda r: (r.label != NOT_MENTIONED, r.confidence or 0))


def _prediction(example: Example, verdict: Verdict) -> Prediction:
    probability = verdict.probabilities.get(example.label, verdict.label == example.label)
    loss = -log(max(probability, _LEAST))
    return Prediction(example, verdict.label, verdict.confidence, loss, verdict.span)
