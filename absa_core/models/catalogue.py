"""Which models there are and what they say about themselves. Reading this needs no torch."""

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from absa_core import folders
from absa_core.errors import ModelError
from absa_core.models.card import Card
from absa_core.models.config import ROLES, Config, Role

FORMAT = 1
CONFIG, CARD = "config.json", "card.json"
WEIGHTS, TOKENIZER, SPELLINGS = "model.safetensors", "tokenizer.json", "spellings.txt"
DEFAULTS: dict[Role, str] = {"aspect": "atae-lstm", "overall": "bilstm", "finder": "finder"}
SHIPPED = (*DEFAULTS.values(), "reference-atae-lstm", "trec-bilstm")


@dataclass(frozen=True)
class Description:
    folder: Path
    config: Config
    card: Card
    checksums: dict[str, str]

    def files(self) -> dict[str, bytes]:
        """The weights and the vocabulary, each checked against its checksum."""
        files = {name: read_file(self.folder / name) for name in (WEIGHTS, TOKENIZER, SPELLINGS)}
        for name, content in files.items():
            if hashlib.sha256(content).hexdigest() != self.checksums.get(name):
                raise damaged(self.folder / name, "is damaged")
        return files


def saved_models() -> Path:
    return folders.home() / "models"


def model_names() -> list[str]:
    """The shipped models, then the user's own."""
    own = sorted({file.parent.name for file in saved_models().glob("*/*.json")})  # damaged ones too
    return [*SHIPPED, *(name for name in own if name not in SHIPPED)]


def model_folder(model: str | os.PathLike[str]) -> Path:
    """The folder of a shipped or saved model, by name; otherwise the folder at that path."""
    if isinstance(model, str) and model in model_names():
        return (folders.checkpoints() if model in SHIPPED else saved_models()) / model
    if model and os.path.isdir(model):  # noqa: PTH112 (Path.is_dir raises on an overlong name)
        return Path(model)
    raise ModelError(f"There is no model “{model}”. Choose from: {', '.join(model_names())}.")


def read_description(folder: Path) -> Description:
    fields = _read_json(folder / CONFIG)
    version = fields.pop("format", None)
    if isinstance(version, int) and version > FORMAT:
        raise ModelError(
            f"{folder / CONFIG} is in format {version}, and this version reads up to {FORMAT}. "
            "Upgrade absa-core to open it."
        )
    try:
        checksums = dict(fields.pop("sha256"))
        fields["labels"], fields["topics"] = tuple(fields["labels"]), tuple(fields["topics"])
        fields["topic_sets"] = {name: tuple(t) for name, t in fields["topic_sets"].items()}
        config = Config(**fields)
        if version != FORMAT or config.architecture not in ROLES:
            raise ValueError(version)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(folder / CONFIG, "is damaged") from error
    try:
        card = Card.from_json(_read_json(folder / CARD))
    except TypeError as error:
        raise damaged(folder / CARD, "is damaged") from error
    return Description(folder, config, card, checksums)


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError as error:
        raise damaged(path, "is missing") from error
    except OSError as error:
        raise damaged(path, f"cannot be read ({error.strerror})") from error


def damaged(path: Path, problem: str) -> ModelError:
    if path.parent.parent == folders.checkpoints():
        remedy = "Run `git restore checkpoints` in a clone, or install absa-core again."
    else:
        remedy = "Restore the folder from a copy, or train the model again."
    return ModelError(f"The model file {path} {problem}. {remedy}")


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return {**json.loads(read_file(path))}
    except (ValueError, TypeError) as error:
        raise damaged(path, "is damaged") from error
