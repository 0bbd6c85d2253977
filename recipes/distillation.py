"""From the teacher's labels to three calibrated students in a work folder. It can be resumed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import torch

from absa_core.models.catalogue import DEFAULTS
from absa_core.models.checkpoint import load_model, save_model
from absa_core.models.config import Role
from absa_core.models.model import Model
from absa_core.models.vocabulary import Vocabulary
from recipes import lessons, students, word_table, written_sentences
from recipes.courses import Distillation, Sampled, Tagging, aspect_questions, overall_questions
from recipes.labels import Line, read_records
from recipes.students import Recipe
from recipes.validation import Validation


class School:
    """The lines and the first word table, each prepared when a student first needs it."""

    def __init__(self, labels: Path) -> None:
        self._labels = labels
        self.validation = Validation()

    @cached_property
    def lines(self) -> list[Line]:
        read = lessons.read_lines(read_records(self._labels), written_sentences.training())
        return lessons.with_semeval_spans(lessons.with_rewrites(read), self.validation.semeval[0])

    @cached_property
    def table(self) -> tuple[Vocabulary, torch.Tensor]:
        size = students.ASPECT.config.word_size
        counts = lessons.word_counts(self.lines)
        return word_table.build_table(counts, *word_table.source_table(), size)

    def teach(
        self, recipe: Recipe, aspect: Model | None = None, resume: Path | None = None
    ) -> Model:
        """A student from the first word table, or from a trained aspect model's lower layers."""
        model = students.sibling(recipe, aspect) if aspect else students.fresh(recipe, *self.table)
        lines = [line for line in self.lines if line.origin in recipe.weights]
        courses: dict[Role, Callable[[], Sampled]] = {
            "aspect": lambda: Distillation(model, lines, aspect_questions),
            "overall": lambda: Distillation(model, lines, overall_questions),
            "finder": lambda: Tagging(model, lines),
        }
        role = recipe.config.role
        model = students.train(model, courses[role](), recipe, self.validation.measure, resume)
        return model if role == "finder" else self.validation.calibrated(model)


def train_students(labels: Path, work: Path, share: float = 1.0) -> dict[Role, Model]:
    """`share` shortens every run. A student that is in the work folder already is kept."""
    school = School(labels)
    work.mkdir(parents=True, exist_ok=True)
    models: dict[Role, Model] = {}
    for recipe in (students.ASPECT, students.OVERALL, students.FINDER):
        role = recipe.config.role
        folder = work / DEFAULTS[role]
        if not folder.exists():
            print(f"Training {folder.name}", flush=True)
            resume = folder.with_suffix(".state")
            save_model(school.teach(recipe.scaled(share), models.get("aspect"), resume), folder)
        models[role] = load_model(folder)
    return models
