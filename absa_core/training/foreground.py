"""`absa_core.train`: a run in the caller's own process."""

import os
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from absa_core.data.corrections import read_corrections
from absa_core.data.examples import Dataset
from absa_core.data.labelled import read_labelled
from absa_core.data.public import load_dataset
from absa_core.errors import InputError, RunError
from absa_core.models.catalogue import model_folder
from absa_core.models.checkpoint import load_model, save_model
from absa_core.models.model import choose_device
from absa_core.models.saved import folder_for
from absa_core.training import runs
from absa_core.training.job import plan
from absa_core.training.record import Run
from absa_core.training.settings import Settings
from absa_core.training.trainer import Watcher, carry_out, check_name, sole_trainer

if TYPE_CHECKING:
    import pandas as pd


def train(
    data: "str | Path | Dataset | pd.DataFrame",
    name: str,
    *,
    overwrite: bool = False,
    reuse: bool = True,
    corrections: bool = False,
    device: str | None = None,
    watch: Watcher | None = None,
    **settings: Any,
) -> Run:
    """Train on a file, a data set's name or a DataFrame, and save the model for `load(name)`.

    `settings` are the fields of `training.settings.Settings`: preset, base, words, word_size,
    remove_stop_words, epochs, learning_rate, batch_size and seed. A finished run with the same
    data, settings and base weights is returned without training, unless `reuse` is False.
    `watch` is called with the run so far whenever its curve grows.
    """
    folder_for(name)
    choose_device(device)
    known = [field.name for field in fields(Settings)]
    if unknown := sorted(settings.keys() - known):
        raise InputError(f"There is no setting “{unknown[0]}”. Choose from: {', '.join(known)}.")
    chosen = Settings(
        **{k: os.fspath(v) if isinstance(v, os.PathLike) else v for k, v in settings.items()}
    )
    if isinstance(data, str | Path):
        data = load_dataset(data)
    elif not isinstance(data, Dataset):
        data = read_labelled(data, "data").dataset
    job = plan(data, chosen, read_corrections() if corrections else ())

    if reuse and (run := runs.reusable(job.key, name)) and (saved := runs.model_of(run)):
        if not _holds(name, run):
            check_name(name, overwrite=overwrite)
            _copy(saved, name)
        return replace(run, name=name)
    run = carry_out(job, name, overwrite=overwrite, device=device, watch=watch)
    if run.state == "failed":
        raise RunError(run.problem)
    return run


def _holds(name: str, run: Run) -> bool:
    return runs.model_of(replace(run, name=name)) == name


def _copy(saved: str, name: str) -> None:
    with sole_trainer():
        try:
            save_model(load_model(model_folder(saved), "cpu"), folder_for(name))
        except OSError as error:
            raise RunError(f"{folder_for(name)} cannot be written: {error.strerror}.") from error
