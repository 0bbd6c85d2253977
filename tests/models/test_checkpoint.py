import json
import shutil
from pathlib import Path

import pytest

import absa_core
from absa_core import folders
from absa_core.errors import ModelError
from absa_core.models.checkpoint import load_model, save_model

FILES = ["config.json", "card.json", "model.safetensors", "tokenizer.json", "spellings.txt"]


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(folders.checkpoints() / "atae-lstm", tmp_path / "copy"))


def test_a_saved_model_gives_the_same_answers_by_name(analyzer, home):
    save_model(analyzer.aspect_model, home / "models" / "mine")
    mine = absa_core.load("mine", device="cpu")
    assert mine.aspect_model.config == analyzer.aspect_model.config
    assert mine.aspect_model.card == analyzer.aspect_model.card
    assert mine.analyze("Great tea, bad cake") == analyzer.analyze("Great tea, bad cake")
    assert sorted(path.name for path in (home / "models" / "mine").iterdir()) == sorted(FILES)


@pytest.mark.parametrize("name", FILES)
def test_a_missing_or_cut_file_is_named(folder, name):
    content = (folder / name).read_bytes()
    (folder / name).write_bytes(content[: len(content) // 2])
    with pytest.raises(ModelError, match=f"{name} is damaged. Restore"):
        load_model(folder)
    (folder / name).unlink()
    with pytest.raises(ModelError, match=f"{name} is missing. Restore"):
        load_model(folder)


def test_a_shipped_model_is_restored_with_git(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "app", lambda: tmp_path)
    with pytest.raises(ModelError, match=r"config\.json is missing.*git restore checkpoints"):
        absa_core.load()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "new": True}, "format 2.*Upgrade"),
        ({"hidden_size": 7}, "does not fit the weights"),
        ({"architecture": "other"}, "is damaged"),
        ({"labels": None}, "is damaged"),
    ],
)
def test_a_config_that_cannot_be_used_says_why(folder, change, message):
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_bytes()) | change))
    with pytest.raises(ModelError, match=message):
        load_model(folder)


def test_a_failed_save_keeps_the_old_model(analyzer, folder, monkeypatch):
    def full_disk(path, content):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_model(analyzer.overall_model, folder)
    assert load_model(folder).config.role == "aspect"
    assert list(folder.parent.iterdir()) == [folder]


def test_the_shipped_models_fit_their_limit():
    assert sum(path.stat().st_size for path in folders.checkpoints().rglob("*")) < 45e6
