import json
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from absa_core import folders
from absa_core.cli import app
from absa_core.models.catalogue import SHIPPED, model_names
from absa_core.models.saved import folder_for


def absa(*arguments, typed=None):
    return CliRunner().invoke(app, ["models", *arguments], input=typed)


@pytest.fixture
def mine():
    return shutil.copytree(folders.checkpoints() / "bilstm", folder_for("mine"))


def test_the_list_says_whose_each_model_is_and_what_is_wrong(mine):
    newer = shutil.copytree(mine, folder_for("newer"))
    (newer / "config.json").write_text('{"format": 99}')
    lines = {line.split()[0]: " ".join(line.split()) for line in absa().output.splitlines()}
    assert list(lines) == [*SHIPPED, "mine", "newer"]
    assert lines["finder"].startswith("finder shipped finds terms")
    assert lines["mine"].startswith("mine yours labels whole texts")
    assert "format 99" in lines["newer"]


def test_show_gives_the_card_without_torch(mine):
    figure = {"test": "Held out", "measure": "accuracy", "value": 0.8125, "count": 1600}
    card = {"title": "Tea", "data": "tea.csv", "figures": [figure], "settings": {"batch_size": 7}}
    (mine / "card.json").write_text(json.dumps(card))
    command = [sys.executable, "-X", "importtime", "-m", "absa_core", "models", "show", "mine"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    lines = {" ".join(line.split()) for line in done.stdout.splitlines()}
    assert {"Tea", "Data: tea.csv", "Held out accuracy 81.2% of 1,600", "batch size 7"} <= lines
    assert "torch" not in {line.split("|")[-1].strip() for line in done.stderr.splitlines()}


def test_rename_and_delete_after_asking(mine):
    assert absa("rename", "mine", "ours").exit_code == 0
    assert absa("delete", "ours", typed="n\n").exit_code == 1
    assert model_names() == [*SHIPPED, "ours"]
    assert absa("delete", "ours", typed="y\n").exit_code == 0
    assert model_names() == list(SHIPPED)
