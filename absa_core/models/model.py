"""A network with its vocabulary and config: passages and questions in, numbers out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from absa_core.errors import InputError
from absa_core.models.atae_lstm import AtaeLstm
from absa_core.models.batch import Output, Question, Questions
from absa_core.models.bilstm import AttentionBiLstm
from absa_core.models.card import Card
from absa_core.models.config import Config
from absa_core.models.finder import Finder, tagged_ranges
from absa_core.models.reference_atae_lstm import ReferenceAtaeLstm
from absa_core.models.vocabulary import Vocabulary
from absa_core.text.document import Range

NETWORKS = {
    "atae-lstm": AtaeLstm,
    "reference-atae-lstm": ReferenceAtaeLstm,
    "bilstm": AttentionBiLstm,
    "finder": Finder,
}
_BATCH_WORDS = {"cpu": 5_000}  # small enough for the processor's cache
_ACCELERATOR_BATCH_WORDS = 65_000


class Answer(NamedTuple):
    """One question's probabilities, and its column of the batch's numbers for each word."""

    probabilities: list[float]
    column: int
    attention: np.ndarray  # [T, Q]
    shares: np.ndarray | None  # [T, Q, labels]


@dataclass(frozen=True, eq=False)
class Model:
    config: Config
    vocabulary: Vocabulary
    network: nn.Module
    card: Card = field(default_factory=Card)

    @classmethod
    def new(
        cls, config: Config, vocabulary: Vocabulary, table: torch.Tensor | None = None
    ) -> "Model":
        """Untrained, with these word vectors or random ones."""
        network = NETWORKS[config.architecture](config, len(vocabulary))
        if table is None:
            table = 0.1 * torch.randn(len(vocabulary), config.word_size)
        network.get_parameter("table.weight").data.copy_(table)
        return cls(config, vocabulary, network.eval())

    @property
    def table(self) -> nn.Parameter:
        return self.network.get_parameter("table.weight")

    @property
    def device(self) -> torch.device:
        return self.table.device

    def answer(self, passages: Sequence[Sequence[str]], asked: Sequence[Question]) -> list[Answer]:
        """In the order asked."""
        answers: dict[int, Answer] = {}
        scale = 1 / self.config.temperature
        for chosen, output in self._run(passages, asked):
            assert output.attention is not None
            attention = output.attention.cpu().numpy()
            shares = None if output.shares is None else (output.shares * scale).cpu().numpy()
            rows = (output.logits * scale).softmax(1).tolist()
            for column, index in enumerate(chosen):
                answers[index] = Answer(rows[column], column, attention, shares)
        return [answers[index] for index in range(len(asked))]

    def find(self, passages: Sequence[Sequence[str]]) -> list[list[Range]]:
        """The terms of each passage, for a finder."""
        found: list[list[Range]] = [[] for _ in passages]
        for chosen, output in self._run(passages, [Question(i) for i in range(len(passages))]):
            for index, tags in zip(chosen, output.logits.argmax(2).T.tolist(), strict=True):
                found[index] = tagged_ranges(tags[: len(passages[index])])
        return found

    def _run(
        self, passages: Sequence[Sequence[str]], asked: Sequence[Question]
    ) -> Iterator[tuple[list[int], Output]]:
        if not asked:
            return
        device = self.device
        questions = Questions(self.vocabulary, passages, asked)
        for chosen in questions.in_order(_BATCH_WORDS.get(device.type, _ACCELERATOR_BATCH_WORDS)):
            with torch.inference_mode():
                output = self.network(questions.batch(chosen, device))
            yield chosen.tolist(), output


def choose_device(device: str | torch.device | None = None) -> torch.device:
    """The device asked for; by default CUDA if present, otherwise the CPU."""
    if device is None:
        device = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        return torch.empty(0, device=device).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(f"The device “{device}” is not available. Try “cpu”.") from error
