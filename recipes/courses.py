"""What each student learns from the labelled lines, as courses for the training loop."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from absa_core.models.batch import Output, Question, Questions
from absa_core.models.finder import BEGIN, INSIDE, OUTSIDE
from absa_core.models.layers import MASKED
from absa_core.models.model import Model
from absa_core.text.stop_words import STOP_WORDS
from absa_core.training.loop import Measured
from recipes.labels import NO_GOLD, Line, Target
from recipes.topics import TOPICS

TEMPERATURE = 2.0
EVIDENCE = 4  # words at most
_UNLISTED = Target((-7.0, -7.0, -7.0, 0.0))

# What a line asks: a topic's name or "", the answer, and the chance of asking it on a visit.
Asked = Iterator[tuple[str, Target, float]]


def aspect_questions(line: Line, random: Random) -> Asked:
    for term in line.terms:
        yield "", term, 1.0
    if line.topics is None:
        return
    for topic, said in line.topics.items():
        if topic in TOPICS:
            odds = [math.exp(logit) for logit in said.logits]
            likely = said.gold != NO_GOLD or odds[3] < 0.7 * sum(odds)
            yield topic, said, 0.7 if likely else 0.15
    unlisted = [topic for topic in TOPICS if topic not in line.topics]
    for topic in random.sample(unlisted, min(3, len(unlisted))):
        yield topic, _UNLISTED, 0.15


def overall_questions(line: Line, random: Random) -> Asked:
    if line.overall:
        yield "", line.overall, 1.0


class Sampled(ABC):
    """An epoch is about `examples` questions, drawn by the weight of each line's origin."""

    validate: Callable[[], Measured]

    def __init__(
        self, model: Model, lines: Sequence[Line], asked: Sequence[Question], chances: list[float]
    ) -> None:
        self.model = model
        self.questions = Questions(model.vocabulary, [line.words for line in lines], asked)
        self._origins = [line.origin for line in lines]
        self._chances = np.array(chances)
        self.plan({}, 0)

    def plan(self, weights: dict[str, float], examples: int, batch_size: int = 256) -> None:
        self._weights = np.array([weights.get(origin, 0.0) for origin in self._origins])
        self._examples, self._batch_size = examples, batch_size

    def batches(self, random: np.random.Generator) -> list[np.ndarray]:
        lines = self.questions.passages
        visits = self._weights * self._examples / (self._weights[lines] @ self._chances)
        batches = []
        rounds = math.ceil(visits.max())  # a line is visited once in a round at most
        for _ in range(rounds):
            visited = random.random(len(visits)) < visits / rounds
            chosen = np.flatnonzero(visited[lines] & (random.random(len(lines)) < self._chances))
            batches += self.questions.shuffled(self._batch_size, random, chosen)
        return batches

    @abstractmethod
    def loss(self, batch: np.ndarray) -> tuple[Tensor, float]: ...

    def run(self, batch: np.ndarray) -> Output:
        output: Output = self.model.network(self.questions.batch(batch, self.model.device))
        return output


class Distillation(Sampled):
    """4 KL(teacher, student) at temperature 2 + 0.3 CE(evidence, attention) + 0.5 CE(gold)."""

    def __init__(
        self, model: Model, lines: Sequence[Line], ask: Callable[[Line, Random], Asked]
    ) -> None:
        random = Random(0)
        asked, chances, logits, gold, cited = [], [], [], [], []
        for number, line in enumerate(lines):
            for topic, said, chance in ask(line, random):
                asked.append(Question(number, said.start, said.end, topic))
                chances.append(chance)
                logits.append((*said.logits, MASKED)[:4])
                gold.append(said.gold)
                cited.append((*said.evidence, *[(0, 0.0)] * EVIDENCE)[:EVIDENCE])
        super().__init__(model, lines, asked, chances)
        device = model.device
        self._logits = torch.from_numpy(np.array(logits, dtype=np.float32)).to(device)
        self._gold = torch.tensor(gold, device=device)
        evidence = torch.from_numpy(np.array(cited, dtype=np.float32)).to(device)
        self._cited, self._cited_weights = evidence[..., 0].long(), evidence[..., 1]
        if model.config.role == "aspect":  # there is nothing to point at for an absent topic
            self._cited_weights *= 1 - self._logits.softmax(1)[:, 3:]

    def loss(self, batch: np.ndarray) -> tuple[Tensor, float]:
        logits, attention, _ = self.run(batch)
        assert attention is not None
        teacher, gold = self._logits[batch], self._gold[batch]
        taught = (teacher / TEMPERATURE).log_softmax(1)
        divergence = taught.exp() * (taught - (logits / TEMPERATURE).log_softmax(1))
        looked = (attention.T.gather(1, self._cited[batch]) + 1e-8).log()
        loss = (
            TEMPERATURE**2 * divergence.sum()
            - 0.3 * (self._cited_weights[batch] * looked).sum()
            + 0.5 * cross_entropy(logits, gold, ignore_index=NO_GOLD, reduction="sum")
        )
        return loss / len(batch), (logits.argmax(1) == teacher.argmax(1)).float().mean().item()


class Tagging(Sampled):
    """Cross-entropy on each word's tag, for the lines whose terms are all known."""

    def __init__(self, model: Model, lines: Sequence[Line]) -> None:
        self._lines = [line for line in lines if line.spans is not None]
        asked = [Question(number) for number in range(len(self._lines))]
        super().__init__(model, self._lines, asked, [1.0] * len(asked))

    def loss(self, batch: np.ndarray) -> tuple[Tensor, float]:
        logits = self.run(batch).logits
        tags = np.full(logits.shape[:2], NO_GOLD)
        for column, number in enumerate(batch):
            line = self._lines[number]
            tags[: len(line.words), column] = OUTSIDE
            for start, end in line.spans or ():
                if not STOP_WORDS.issuperset(line.words[start:end]):  # "they" names nothing
                    tags[start:end, column] = INSIDE
                    tags[start, column] = BEGIN
        wanted = torch.from_numpy(tags).to(logits.device)
        total = cross_entropy(
            logits.flatten(0, 1), wanted.flatten(), ignore_index=NO_GOLD, reduction="sum"
        )
        right = ((logits.argmax(2) == wanted) | (wanted == NO_GOLD)).all(0)
        return total / len(batch), right.float().mean().item()
