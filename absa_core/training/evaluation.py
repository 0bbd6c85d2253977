"""A model's scores on a data set, with what a reader must know to trust them."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from absa_core.data.examples import Dataset
from absa_core.data.labelled import read_labelled
from absa_core.data.public import PUBLIC, load_dataset
from absa_core.models.card import Card
from absa_core.models.catalogue import DEFAULTS, model_folder
from absa_core.models.checkpoint import load_model
from absa_core.models.model import Model
from absa_core.training.scorable import scorable
from absa_core.training.scoring import Scores, predict

if TYPE_CHECKING:
    import pandas as pd

_PROGRESS_EVERY = 1_000  # examples


@dataclass(frozen=True)
class Evaluation(Scores):
    model: str
    scored_on: str  # such as "the test split of rest14"
    left_out: tuple[str, ...]  # how many and why, in words
    caution: str | None  # why the scores flatter the model

    @property
    def headline(self) -> str:
        low, high = self.interval
        comparison = "against" if low > self.baseline else "level with"
        if high < self.baseline:
            comparison = "worse than"
        return (
            f"“{self.model}” is right on {self.accuracy:.1%} of the {self.count:,} examples scored "
            f"from {self.scored_on}, {comparison} {self.baseline:.1%} for always answering "
            f"“{self.majority}”."
        )

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "predictions"}


def evaluate(
    data: "str | os.PathLike[str] | pd.DataFrame | Dataset",
    model: str | os.PathLike[str] | None = None,
    *,
    device: str | None = None,
) -> Evaluation:
    """Score a model (a name or a folder) on a data set's name, a labelled file or a DataFrame.

    By default, the shipped aspect model if the data has aspects, else the shipped overall one.
    """
    if isinstance(data, str | os.PathLike):
        dataset = load_dataset(data if isinstance(data, str) else Path(data))
    else:
        dataset = data if isinstance(data, Dataset) else read_labelled(data).dataset
    if model is None:
        model = DEFAULTS["aspect" if dataset.has_aspects else "overall"]
    folder = model_folder(model)
    return evaluate_model(load_model(folder, device), folder.resolve().name, dataset)


def evaluate_model(
    model: Model, name: str, dataset: Dataset, progress: Callable[[float], object] | None = None
) -> Evaluation:
    """On the test split if there is one, otherwise on every row. `progress` gets 0 to 1."""
    examples, unfit = scorable(model.config, dataset.test or dataset.examples)
    predictions = []
    for prediction in predict(model, examples):
        predictions.append(prediction)
        if progress and not len(predictions) % _PROGRESS_EVERY:
            progress(len(predictions) / len(examples))
    left_out = [f"{count:,} left out: {reason}" for reason, count in unfit.items()]
    return Evaluation(
        **vars(Scores.of(predictions)),
        model=name,
        scored_on=f"the test split of {dataset.name}" if dataset.test else f"all of {dataset.name}",
        left_out=(*left_out, *_unread(dataset)),
        caution=_caution(model.card, dataset),
    )


def _caution(card: Card, dataset: Dataset) -> str | None:
    if dataset.test or dataset.name not in card.trained_on:
        return None
    return (
        f"The model was trained on data named “{dataset.name}”. If this is the same data, it has "
        "seen most of these rows and the scores flatter it. Its card has scores on held-out rows."
    )


def _unread(dataset: Dataset) -> list[str]:
    """What the reader left out of the rows that are scored."""
    if not dataset.test:
        return list(map(str, dataset.left_out))
    test_file = PUBLIC[dataset.name].files[1:2] if dataset.name in PUBLIC else ()
    return [
        f"{each.count:,} left out: {each.reason}"
        for each in dataset.left_out
        if each.reason.endswith(test_file) and not each.reason.startswith("no aspect")
    ]
