"""The presets, and what a user may change about them."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from absa_core.errors import InputError
from absa_core.models.config import Role

FINE_TUNE, SCRATCH = "fine-tune", "scratch"
RANDOM, SHIPPED_TABLE = "random", "shipped"  # any other `words` is the path of a vector file
MAX_EPOCHS, MAX_BATCH = 1_000, 4_096


@dataclass(frozen=True, kw_only=True)
class Preset:
    title: str
    learning_rate: float
    table_rate: float = 1.0  # times the learning rate, since a word's row is seldom used
    batch_size: int = 128
    epochs: int | None = None  # None: fewer for more data
    shape: Literal["cycle", "constant"] = "cycle"
    weight_decay: float = 0.01
    clip: float | None = 2.0
    smoothing: float = 0.0  # of the labels
    word_dropout: float = 0.0  # a word seen this many times is read as unknown half the time
    sorts_batches: bool = True  # by length, which saves reading padding
    keeps_last: bool = False  # rather than the best epoch on validation rows
    role: Role | None = None  # None: the data decides

    # The network, unless a base model brings its own.
    word_size: int = 128
    word_deviation: float = 0.1  # of random vectors
    context_size: int = 128
    hidden_size: int = 128
    dropout: float = 0.2
    remove_stop_words: bool = False

    @property
    def is_reference(self) -> bool:
        return self.role is not None


PRESETS = {
    FINE_TUNE: Preset(title="Fine-tune the shipped model", learning_rate=4e-3),
    SCRATCH: Preset(
        title="Start from scratch",
        learning_rate=4e-3,
        table_rate=12.0,
        word_dropout=0.3,
        context_size=64,
        hidden_size=64,
    ),
    "reference-atae-lstm": Preset(
        title="Reference ATAE-LSTM",
        role="aspect",
        learning_rate=0.01,
        epochs=20,
        shape="constant",
        weight_decay=0.0,
        clip=None,
        sorts_batches=False,
        keeps_last=True,
        word_size=300,
        word_deviation=0.4,  # about GloVe's, for which the learning rate was meant
        context_size=0,
        hidden_size=150,
        dropout=0.0,
        remove_stop_words=True,
    ),
    "reference-bilstm": Preset(
        title="Reference BiLSTM",
        role="overall",
        learning_rate=3e-3,
        table_rate=4.0,
        batch_size=32,
        epochs=12,
        weight_decay=0.3,
        smoothing=0.1,
        word_dropout=3.0,
        keeps_last=True,
        context_size=0,
        word_deviation=0.02,
        hidden_size=64,
        dropout=0.6,
    ),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What is None is left to the preset."""

    preset: str = FINE_TUNE
    base: str | None = None  # the model to fine-tune
    words: str | None = None  # RANDOM, SHIPPED_TABLE or a file in GloVe's format
    word_size: int | None = None
    remove_stop_words: bool | None = None
    epochs: int | None = None
    learning_rate: float | None = None
    batch_size: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        if self.preset not in PRESETS:
            raise InputError(f"There is no preset “{self.preset}”. Choose: {', '.join(PRESETS)}.")
        _check_whole("number of epochs", self.epochs, 1, MAX_EPOCHS)
        _check_whole("batch size", self.batch_size, 1, MAX_BATCH)
        _check_whole("word size", self.word_size, 1, 1_024)
        _check_whole("seed", self.seed, 0, 2**31 - 1)
        rate = self.learning_rate
        if rate is not None and not (isinstance(rate, int | float) and 0 < rate < math.inf):
            raise InputError(f"The learning rate must be a number above 0, not {rate!r}.")
        if self.preset == FINE_TUNE and (self.words or self.word_size):
            raise InputError(
                "A fine-tuned model keeps its base's word vectors. "
                f"To choose them, use the preset “{SCRATCH}” or a reference preset."
            )
        if self.preset != FINE_TUNE and self.base:
            raise InputError(f"The preset “{self.preset}” starts from no base model.")
        if self.words == SHIPPED_TABLE and self.word_size:
            raise InputError("The shipped word table has a word size of its own.")
        if self.remove_stop_words and not PRESETS[self.preset].remove_stop_words:
            raise InputError("Only the preset “reference-atae-lstm” removes stop words.")

    @property
    def vector_file(self) -> str | None:
        return None if self.words in (None, RANDOM, SHIPPED_TABLE) else self.words

    def recipe(self, rows: int) -> Preset:
        """The preset with these changes made, for this many training rows."""
        preset = PRESETS[self.preset]
        if self.words not in (None, RANDOM):  # what helps random vectors would spoil trained ones
            preset = replace(
                preset,
                table_rate=1.0,
                weight_decay=min(preset.weight_decay, 0.01),
                word_dropout=min(preset.word_dropout, 0.3),
                dropout=min(preset.dropout, 0.4),
            )
        return replace(
            preset,
            epochs=self.epochs or preset.epochs or min(max(round(280 / rows**0.5), 2), 20),
            learning_rate=self.learning_rate or preset.learning_rate,
            batch_size=self.batch_size or preset.batch_size,
            word_size=self.word_size or preset.word_size,
            remove_stop_words=preset.remove_stop_words and self.remove_stop_words is not False,
        )


def _check_whole(name: str, value: object, least: int, most: int) -> None:
    if value is not None and not (isinstance(value, int) and least <= value <= most):
        raise InputError(f"The {name} must be a whole number from {least} to {most:,}: {value!r}.")
