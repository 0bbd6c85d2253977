"""The second stage: teachers, trained on the gold sentences."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from absa_core.models.config import POLARITIES
from absa_core.models.finder import BEGIN, INSIDE, OUTSIDE
from absa_core.models.model import choose_device
from absa_core.text.document import Document
from absa_core.training.loop import Epoch, Measured, Schedule, fit, has_bfloat16
from recipes.cases import Case
from recipes.corpora import GOLD
from recipes.labels import ASPECT_LABELS, NO_GOLD, OVERALL_LABELS, Record, read_records
from recipes.teacher_network import HEADS, WEIGHTS, Teacher
from recipes.validation import Validation

SCHEDULE = Schedule(epochs=3, learning_rate=3e-5, rate_scales={"heads": 5e-4 / 3e-5}, clip=1.0)
_EVIDENCE = 0.5  # the weight in the loss of pointing at the opinion words


def train_teachers(
    work: Path,
    *,
    encoder: str | Path = "FacebookAI/roberta-base",
    count: int = 2,
    schedule: Schedule = SCHEDULE,
    batch_size: int = 32,
) -> list[Epoch]:
    """Writes `teacher-1`, `teacher-2`, ... in `work`. Returns the epochs that this call ran."""
    device, validation, epochs = choose_device(), Validation(), []
    for number in range(1, count + 1):
        folder = work / f"teacher-{number}"
        if (folder / WEIGHTS).exists():
            continue
        folder.mkdir(exist_ok=True)
        torch.manual_seed(number)
        teacher = Teacher.untrained(encoder).to(device)
        records = list(read_records(work / GOLD))
        checks = (validation.mams + validation.memd)[: len(records)]  # a trial run stays short
        course = GoldCourse(teacher, records, checks, batch_size)
        own = replace(schedule, seed=number, bfloat16=has_bfloat16(device))
        for event in fit(teacher, course, own, resume=folder / "resume.safetensors"):
            if isinstance(event, Epoch):
                epochs.append(event)
                print(folder.name, event, flush=True)
        teacher.save(folder)
        (folder / "resume.safetensors").unlink()
    return epochs


class GoldCourse:
    """Cross-entropy on whatever a sentence's corpus labels. Accuracy is that of the terms."""

    def __init__(
        self, teacher: Teacher, records: Sequence[Record], checks: Sequence[Case], batch_size: int
    ) -> None:
        self._teacher, self._records, self._checks = teacher, records, checks
        self._batch_size = batch_size
        self._lengths = np.array([len(record["text"]) for record in records])

    def batches(self, random: np.random.Generator) -> list[np.ndarray]:
        order = np.argsort(self._lengths * random.uniform(0.7, 1.3, len(self._lengths)))
        firsts = random.permutation(np.arange(0, len(order), self._batch_size))
        return [order[first : first + self._batch_size] for first in firsts]

    def loss(self, batch: np.ndarray) -> tuple[Tensor, float]:
        records = [self._records[index] for index in batch]
        documents = [Document(record["text"]) for record in records]
        reading = self._teacher(documents)
        device, width = reading.tags.device, reading.tags.shape[1]

        tags = torch.full((len(records), width), NO_GOLD)
        golds = torch.full((len(records), len(HEADS)), NO_GOLD)
        cited = torch.zeros(len(records), len(HEADS), width)
        terms, term_golds, term_cited = [], [], []
        for row, (record, document) in enumerate(zip(records, documents, strict=True)):
            if record["spans"] is not None:
                tags[row, : len(document.words)] = OUTSIDE
                for first, end in (document.locate(*span) for span in record["spans"]):
                    tags[row, first:end] = INSIDE
                    tags[row, first] = BEGIN
            for name, said in (record["topics"] | {"overall": record["overall"]}).items():
                if said:
                    labels = OVERALL_LABELS if name == "overall" else ASPECT_LABELS
                    golds[row, HEADS.index(name)] = labels.index(said["gold"])
                    cited[row, HEADS.index(name)] = _opinion_weights(document, said, width)
            for term in record["terms"] or ():
                terms.append((row, document.locate(term["start"], term["end"])))
                term_golds.append(POLARITIES.index(term["gold"]) if term["gold"] else NO_GOLD)
                term_cited.append(_opinion_weights(document, term, width).tolist())

        logits, pointer = self._teacher.judge(reading, terms)
        wanted = torch.tensor(term_golds, dtype=torch.long, device=device)
        loss = (
            _mean_loss(reading.tags, tags.to(device))
            + _mean_loss(reading.logits, golds.to(device))
            + _mean_loss(logits, wanted)
            + _EVIDENCE * _pointing_loss(reading.attention, cited.to(device))
            + _EVIDENCE * _pointing_loss(pointer, pointer.new_tensor(term_cited).view(-1, width))
        )
        right = (logits.argmax(1) == wanted).sum() / (wanted != NO_GOLD).sum().clamp(min=1)
        return loss, right.item()

    def validate(self) -> Measured:
        parts = []
        for first in range(0, len(self._checks), self._batch_size):
            some = self._checks[first : first + self._batch_size]
            documents = [Document(case.text) for case in some]
            terms = [(row, documents[row].locate(*case.span)) for row, case in enumerate(some)]
            parts.append(self._teacher.judge(self._teacher(documents), terms)[0].cpu())
        logits = torch.cat(parts)
        wanted = torch.tensor([POLARITIES.index(case.label) for case in self._checks])
        accuracy = (logits.argmax(1) == wanted).float().mean()
        return Measured(cross_entropy(logits, wanted).item(), accuracy.item())


def _opinion_weights(document: Document, said: Record, width: int) -> Tensor:
    """Equal on the opinion words and summing to one; all zero if none is known."""
    weights = torch.zeros(width)
    for span in said["opinion"]:
        weights[slice(*document.locate(*span))] = 1
    return weights / weights.sum().clamp(min=1)


def _mean_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    """Zero where a batch has no such labels."""
    total = cross_entropy(
        logits.flatten(0, -2), wanted.flatten(), ignore_index=NO_GOLD, reduction="sum"
    )
    return total / (wanted != NO_GOLD).sum().clamp(min=1)


def _pointing_loss(log_attention: Tensor, weights: Tensor) -> Tensor:
    return -(weights * log_attention).sum() / weights.sum().clamp(min=1)
