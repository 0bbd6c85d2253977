"""Public corpora, teacher, labels, students, calibration, cards. Each stage can be resumed."""

from pathlib import Path

from recipes.cards import ship
from recipes.corpora import build_corpora
from recipes.distillation import train_students
from recipes.labelling import write_labels
from recipes.teacher import train_teachers


def rebuild(work: Path, out: Path, *, labels: Path | None = None, share: float = 1.0) -> None:
    """The three default models, in `out`. With `labels`, the teacher's stages are left out."""
    if rebuilt := labels is None:
        build_corpora(work)
        train_teachers(work)
    labels = labels or write_labels(work)
    ship(train_students(labels, work, share), labels, rebuilt=rebuilt, folder=out)
