"""One verdict for a whole text, from the verdicts on its sentences."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from absa_core.judging.evidence import PassageEvidence, TextEvidence
from absa_core.models.batch import Question
from absa_core.models.config import MIXED, POLARITIES
from absa_core.models.model import Model
from absa_core.results import UNKNOWN, GivenWords, Verdict
from absa_core.text.document import Document

CONFIDENT = 0.7


class OverallVerdicts:
    """The overall verdicts of many texts. The model runs when the first is asked for."""

    def __init__(self, model: Model, documents: Sequence[Document]) -> None:
        self._model, self._documents = model, documents

    def of(self, index: int) -> Verdict:
        return self._verdicts[index]

    def unreadable(self) -> Verdict:
        labels = self._model.config.labels
        return Verdict(UNKNOWN, dict.fromkeys(labels, 1 / len(labels)), GivenWords())

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        labels, whole = self._model.config.labels, self._model.config.whole_text
        ranges = [document.passages(whole=whole) for document in self._documents]
        passages = [
            document.words[first:end]
            for document, own in zip(self._documents, ranges, strict=True)
            for first, end in own
        ]
        answers = iter(self._model.answer(passages, [Question(i) for i in range(len(passages))]))
        verdicts, rivals = [], list(range(len(labels)))
        for document, own in zip(self._documents, ranges, strict=True):
            answered = [next(answers) for _ in own]
            row, weights = _pool([answer.probabilities for answer in answered], labels)
            best = row.index(max(row))
            parts = [
                PassageEvidence(document, passage, answer, best, rivals, weight)
                for passage, answer, weight in zip(own, answered, weights, strict=True)
            ]
            probabilities = dict(zip(labels, row, strict=True))
            verdicts.append(Verdict(labels[best], probabilities, TextEvidence(parts)))
        return verdicts


def _pool(rows: list[list[float]], labels: tuple[str, ...]) -> tuple[list[float], list[float]]:
    """The text's probabilities, and the weight of each sentence in them."""
    if len(rows) == 1:
        return rows[0], [1.0]
    table = np.array(rows)
    if labels != (*POLARITIES, MIXED):
        return table.mean(0).tolist(), [1 / len(rows)] * len(rows)
    negative, neutral, positive, mixed = range(4)
    said, strongest = table.argmax(1), table.max(0)
    disagreement = min(strongest[negative], strongest[positive])
    if disagreement < CONFIDENT and (said == mixed).any():
        counted = said == mixed
    else:  # a sentence with no opinion does not dilute those that have one
        counted = (said != neutral) | (said == neutral).all()
    weights = counted / counted.sum()
    pooled = weights @ table
    if disagreement >= CONFIDENT:
        pooled *= 1 - disagreement
        pooled[mixed] += disagreement
    return pooled.tolist(), weights.tolist()
