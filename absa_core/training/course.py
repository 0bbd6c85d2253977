"""A syllabus as a course for the training loop: what an epoch holds, and the loss."""

import math
from collections import Counter
from itertools import chain

import numpy as np
import torch
from torch import Tensor

from absa_core.errors import RunError
from absa_core.models.batch import Batch, Output, Questions
from absa_core.models.config import NOT_MENTIONED
from absa_core.models.model import Model
from absa_core.training.job import Job
from absa_core.training.loop import Measured
from absa_core.training.scoring import score
from absa_core.training.syllabus import Kind, Syllabus

CORRECTION_VISITS = 6  # in an epoch
# Items of each kind in an epoch: so many for each labelled row, but within these bounds.
MIX = {
    Kind.ABSENT: (1.0, 200, math.inf),
    Kind.ELSEWHERE: (0.1, 20, math.inf),
    Kind.KNOWN_TERM: (1.0, 400, 4_000),
    Kind.KNOWN: (1.0, 400, 4_000),
}
ABSENT_WEIGHT = 0.5  # a presumed label counts for less than a given one
UNLABELLED = 0.1  # the chance that a file leaves out a topic which its text does mention
REHEARSAL_TEMPERATURE = 2.0
KNOWN_TERM_WEIGHT = 2.0  # new topics need the base's topics to give way more than its terms
BATCH_WORDS = 50_000  # a batch of long texts is halved until it fits
DIVERGED = 50.0  # a mean loss that no model has while it learns


class RunCourse:
    def __init__(self, job: Job, model: Model, syllabus: Syllabus, teacher: Model | None) -> None:
        self._model, self._teacher = model, teacher
        self._recipe, self._validation = job.recipe, job.split.validation
        self._questions = Questions(model.vocabulary, syllabus.passages, syllabus.questions)
        self._firsts, self._kinds = np.array(syllabus.firsts), np.array(syllabus.kinds)
        self._labels = np.array(syllabus.labels)
        self._sizes = np.diff(self._firsts, append=len(self._questions))
        self._longest = np.maximum.reduceat(self._questions.lengths, self._firsts)
        labels = model.config.labels
        self._absent = labels.index(NOT_MENTIONED) if NOT_MENTIONED in labels else None
        self._drop_chances = _drop_chances(model, syllabus, self._recipe.word_dropout)
        self.last = np.zeros(3)  # the last step's labelled rows: summed loss, right, count

    def batches(self, random: np.random.Generator) -> list[np.ndarray]:
        labelled = np.flatnonzero(self._kinds == Kind.LABELLED)
        chosen = [labelled]
        for kind, (share, least, most) in MIX.items():
            pool = random.permutation(np.flatnonzero(self._kinds == kind))
            chosen.append(pool[: int(min(max(share * len(labelled), least), most))])
        items, size = np.concatenate(chosen), self._recipe.batch_size
        if self._recipe.sorts_batches:
            shuffled = self._questions.shuffled(size, random, self._firsts[items])
            batches = [np.searchsorted(self._firsts, firsts) for firsts in shuffled]
        else:
            batches = np.split(random.permutation(items), range(size, len(items), size))
        for item in np.flatnonzero(self._kinds == Kind.CORRECTION):
            for number in random.integers(len(batches), size=CORRECTION_VISITS):
                batches[number] = np.append(batches[number], item)
        return [part for batch in batches for part in self._fitting(batch)]

    def loss(self, batch: np.ndarray) -> tuple[Tensor, float]:
        device, sizes = self._model.device, self._sizes[batch]
        starts = np.cumsum(sizes) - sizes
        owners = np.repeat(np.arange(len(batch)), sizes)
        asked = self._firsts[batch][owners] + np.arange(len(owners)) - starts[owners]
        tensors = self._questions.batch(asked, device)
        output: Output = self._model.network(self._with_unknown_words(tensors))
        pooled = self._pooled(output.logits, tensors, torch.from_numpy(owners).to(device), starts)

        kinds = self._kinds[batch]
        labels = torch.from_numpy(self._labels[batch]).to(device)
        chosen = pooled.gather(1, labels[:, None])[:, 0]
        own = kinds <= Kind.CORRECTION
        smoothing = self._recipe.smoothing
        total = -(1 - smoothing) * chosen[own].sum() - smoothing * pooled[own].mean(1).sum()
        # Most of this loss levels off, so a mention that the file left unlabelled pulls little.
        absent = chosen[(kinds == Kind.ABSENT) | (kinds == Kind.ELSEWHERE)]
        levelled = (UNLABELLED + (1 - UNLABELLED) * absent.exp()).log()
        total -= ABSENT_WEIGHT * (0.75 * levelled + 0.25 * absent).sum()
        if self._teacher and (known := starts[kinds >= Kind.KNOWN_TERM]).size:
            with torch.no_grad():
                taught = self._teacher.network(self._questions.batch(asked[known], device))
            drift = self._drift(output, known, taught)
            is_term = kinds[kinds >= Kind.KNOWN_TERM] == Kind.KNOWN_TERM
            total += KNOWN_TERM_WEIGHT * drift[is_term].sum() + drift[~is_term].sum()

        right = (pooled.argmax(1) == labels)[own].sum().item()
        self.last = np.array([-chosen[own].sum().item(), right, own.sum()])
        if total.item() > DIVERGED * len(batch):
            raise RunError("The loss diverged. Try a lower learning rate.")
        return total / len(batch), right / max(1, own.sum())

    def validate(self) -> Measured:
        scores = score(self._model, self._validation)
        return Measured(scores.loss, scores.accuracy)

    def _fitting(self, batch: np.ndarray) -> list[np.ndarray]:
        if len(batch) == 1 or self._sizes[batch].sum() * self._longest[batch].max() <= BATCH_WORDS:
            return [batch]
        return [part for half in np.array_split(batch, 2) for part in self._fitting(half)]

    def _with_unknown_words(self, batch: Batch) -> Batch:
        """Held-out texts will have unknown words, so rare words sometimes stand in for those."""
        if not self._recipe.word_dropout:
            return batch
        unknown = torch.zeros_like(batch.pieces[:1])
        unknown[0, 0] = 1
        chances = self._drop_chances[batch.pieces[:, 0]][batch.words]
        dropped = torch.rand_like(chances) < chances
        return batch._replace(
            pieces=torch.cat([batch.pieces, unknown]),
            words=batch.words.masked_fill(dropped, len(batch.pieces)),
        )

    def _pooled(self, logits: Tensor, batch: Batch, owners: Tensor, starts: np.ndarray) -> Tensor:
        """Each item's log-probabilities [items, labels], from its questions' logits [Q, labels].

        They are averaged, except that a topic's label belongs to just one of the sentences:
        there the odds against "not mentioned" add up, and the model finds out which it is.
        """
        each = logits.float().log_softmax(1)
        if len(each) == len(starts):
            return each
        if self._absent is not None:
            is_topic = (batch.starts == batch.ends)[:, None] & (self._model.config.role == "aspect")
            each = each - is_topic * each[:, self._absent, None]
        index = owners[:, None].expand_as(each)
        peak = each[starts].detach().scatter_reduce(0, index, each.detach(), "amax")
        pooled = (
            peak + torch.zeros_like(peak).index_add(0, owners, (each - peak[owners]).exp()).log()
        )
        if self._absent is not None:
            is_absence = torch.arange(each.shape[1], device=each.device) == self._absent
            pooled = pooled.masked_fill(is_topic[starts] & is_absence, 0.0)
        return pooled.log_softmax(1)

    def _drift(self, output: Output, rows: np.ndarray, taught: Output) -> Tensor:
        """How far each answer has moved from the base's: in detection, polarity and attention.

        The parts are apart so that this holds when the two share only some of their labels.
        """
        assert self._teacher and output.attention is not None and taught.attention is not None
        ours, theirs = self._model.config.labels, self._teacher.config.labels
        now = (output.logits[rows].float() / REHEARSAL_TEMPERATURE).log_softmax(1)
        before = (taught.logits.float() / REHEARSAL_TEMPERATURE).log_softmax(1)
        shared = [label for label in ours if label in theirs and label != NOT_MENTIONED]
        drift = _divergence(
            before[:, [theirs.index(label) for label in shared]].log_softmax(1),
            now[:, [ours.index(label) for label in shared]].log_softmax(1),
        )
        looked = (output.attention[: len(taught.attention), rows].T + 1e-8).log()
        drift = REHEARSAL_TEMPERATURE**2 * drift
        drift += 0.3 * _divergence((taught.attention.T + 1e-8).log(), looked)
        if NOT_MENTIONED in ours and NOT_MENTIONED in theirs:
            was, is_now = _detection(before, theirs), _detection(now, ours)
            drift = was[:, 0].exp() * drift + REHEARSAL_TEMPERATURE**2 * _divergence(was, is_now)
        return drift


def _drop_chances(model: Model, syllabus: Syllabus, strength: float) -> Tensor:
    """For each row of the table: strength / (strength + how often a word starts with it)."""
    words = Counter(chain.from_iterable(syllabus.passages) if strength else ())
    rows = model.vocabulary.pieces(words)[:, 0]
    counts = np.bincount(rows, list(words.values()), len(model.vocabulary))
    chances = (counts > 0) * strength / (strength + counts.clip(min=1))
    return torch.tensor(chances, dtype=torch.float32, device=model.device)


def _divergence(wanted: Tensor, given: Tensor) -> Tensor:
    """Kullback-Leibler, row by row, between log-probabilities."""
    return (wanted.exp() * (wanted - given)).sum(1)


def _detection(answers: Tensor, labels: tuple[str, ...]) -> Tensor:
    """[rows, 2]: the log-probabilities of mentioned and not mentioned."""
    absent = labels.index(NOT_MENTIONED)
    others = [number for number in range(len(labels)) if number != absent]
    return torch.stack([answers[:, others].logsumexp(1), answers[:, absent]], dim=1)
