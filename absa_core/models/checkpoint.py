"""A model on disk: a folder of safetensors, JSON and plain text. Nothing is pickled."""

import hashlib
import json
import shutil
import tempfile
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

import safetensors.torch
import torch
from tokenizers import Tokenizer

from absa_core.models.catalogue import (
    CARD,
    CONFIG,
    FORMAT,
    SPELLINGS,
    TOKENIZER,
    WEIGHTS,
    damaged,
    read_description,
)
from absa_core.models.model import NETWORKS, Model, choose_device
from absa_core.models.vocabulary import Vocabulary


def load_model(folder: Path, device: str | torch.device | None = None) -> Model:
    description = read_description(folder)
    files = description.files()
    vocabulary = _vocabulary(files[TOKENIZER], files[SPELLINGS])
    config = description.config
    try:
        with torch.random.fork_rng(devices=[]):  # loading leaves the caller's seed alone
            network = NETWORKS[config.architecture](config, len(vocabulary))
        network.load_state_dict(safetensors.torch.load(files[WEIGHTS]))
    except (RuntimeError, TypeError, ValueError) as error:
        raise damaged(folder / CONFIG, "does not fit the weights") from error
    return Model(config, vocabulary, network.to(choose_device(device)).eval(), description.card)


def save_model(model: Model, folder: Path) -> None:
    """Writes beside the folder and then renames, so a half-written model never has its name.

    A model already there is replaced.
    """
    weights = {name: w.detach().half().cpu() for name, w in model.network.state_dict().items()}
    files = {
        WEIGHTS: safetensors.torch.save(weights),
        TOKENIZER: model.vocabulary.tokenizer.to_str().encode(),
        SPELLINGS: "\n".join(model.vocabulary.spellings).encode(),
    }
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    files[CONFIG] = _json({"format": FORMAT, **asdict(model.config), "sha256": checksums})
    files[CARD] = _json(asdict(model.card))

    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".saving-", dir=folder.parent))
    new, old = scratch / "new", scratch / "old"
    try:
        new.mkdir()
        for name, content in files.items():
            (new / name).write_bytes(content)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(scratch, ignore_errors=True)


def _json(fields: dict[str, object]) -> bytes:
    return (json.dumps(fields, indent=2, ensure_ascii=False) + "\n").encode()


@lru_cache(maxsize=4)
def _vocabulary(tokenizer: bytes, spellings: bytes) -> Vocabulary:
    """Models with the same files share one vocabulary, and with it the words looked up so far."""
    return Vocabulary(Tokenizer.from_buffer(tokenizer), spellings.decode().splitlines())
