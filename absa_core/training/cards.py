"""The card of a model that a run has made."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import PurePath
from typing import Any

from absa_core.data.public import PUBLIC
from absa_core.models.card import Card, Figure
from absa_core.training.job import Job
from absa_core.training.record import Result
from absa_core.training.settings import FINE_TUNE, RANDOM, SHIPPED_TABLE

_NETWORK = (
    "word_size",
    "word_deviation",
    "context_size",
    "hidden_size",
    "dropout",
    "remove_stop_words",
)


def settings_of(job: Job) -> dict[str, Any]:
    """With the preset's values filled in, and no path of the machine that it was trained on."""
    settings, recipe = job.settings, asdict(job.recipe)
    unused: tuple[str, ...]
    if settings.preset == FINE_TUNE:
        start, unused = {"base": PurePath(job.base).name}, ("title", "role", *_NETWORK)
    else:
        start = {"words": PurePath(settings.words or RANDOM).name}
        unused = ("title", "role", *["word_size"] * (settings.words == SHIPPED_TABLE))
    used = {name: value for name, value in recipe.items() if name not in unused}
    return {"preset": settings.preset, **start, **used, "seed": settings.seed}


def card_for(job: Job, base: Card, result: Result, epochs: Sequence[dict[str, float]]) -> Card:
    settings, public = settings_of(job), PUBLIC.get(job.data)
    if "base" in settings:
        title = f"{settings['base']}, fine-tuned on {job.data}"
        start = f"Fine-tuned from {settings['base']}"
    else:
        title = f"{job.recipe.title if job.recipe.is_reference else 'From scratch'} on {job.data}"
        start = {
            RANDOM: "Trained from random word vectors, without GloVe",
            SHIPPED_TABLE: "Trained from the shipped word table, without GloVe",
        }.get(settings["words"], f"Trained from the word vectors in {settings['words']}")
    inherits = "base" in settings or job.settings.words == SHIPPED_TABLE
    corrections = f", and {len(job.corrections):,} corrected" if job.corrections else ""
    source = f"{public.title} ({public.credit})" if public else job.data
    test = f"{job.data}, held-out rows"
    return Card(
        title=title,
        summary=f"{start}. Epoch {result.epoch} of {len(epochs)} was kept: {result}",
        data=f"{len(job.split.train):,} rows of {source}{corrections}.",
        terms_of_use=" ".join(
            [public.terms if public else "", base.terms_of_use if inherits else ""]
        ).strip(),
        trained_on=(job.data, *(base.trained_on if "base" in settings else ())),
        weaknesses=(result.warning,) if result.warning else (),
        figures=(
            Figure(test, "accuracy", result.after.accuracy, result.held_out),
            Figure(test, "macro-F1", result.after.macro_f1, result.held_out),
            Figure(test, "majority baseline", result.baseline, result.held_out),
        ),
        settings=settings,
        epochs=tuple(epochs),
    )
