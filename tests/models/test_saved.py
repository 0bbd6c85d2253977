import errno
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.errors import InputError, ModelError
from absa_core.models.catalogue import SHIPPED, model_names, saved_models
from absa_core.models.saved import delete_model, folder_for, rename_model


def put(name):
    folder_for(name).mkdir(parents=True)
    (folder_for(name) / "card.json").write_text(name)


@pytest.mark.parametrize("name", ["airline", "v1.2", "My model", "café_2", "x", "console"])
def test_plain_names_are_fine(home, name):
    assert folder_for(name) == home / "models" / name


@pytest.mark.parametrize(
    "name",
    [
        *(
            "",
            ".",
            "..",
            "../up",
            "/tmp/x",
            "a/b",
            "a\\b",
            "C:x",
            "~",
            ".hidden",
            "-x",
            "a\0",
            "a\n",
        ),
        *("dot.", "space ", "a?", "x" * 61, "NUL", "com1.txt", "ATAE-LSTM", "Finder"),
    ],
)
def test_unsafe_names_are_refused(name):
    with pytest.raises(InputError):
        folder_for(name)


@given(st.text("a./\\: ~é", max_size=6))
def test_no_name_leaves_the_models_folder(name):
    try:
        folder = folder_for(name)
    except InputError:
        return
    assert folder.resolve().parent == saved_models().resolve()


def test_renaming_keeps_the_files_and_overwrites_nothing():
    put("one")
    put("two")
    for taken in ("two", "TWO", "bilstm"):
        with pytest.raises(InputError, match="Choose another name"):
            rename_model("one", taken)
    rename_model("one", "One")
    assert model_names() == [*SHIPPED, "One", "two"]
    assert (folder_for("One") / "card.json").read_text() == "one"


def test_deleting_removes_that_model_alone():
    put("one")
    put("two")
    delete_model("one")
    assert [path.name for path in saved_models().iterdir()] == ["two"]


@pytest.mark.parametrize(("name", "reason"), [("finder", "shipped"), ("..", "Yours are: one")])
def test_only_the_users_own_models_can_be_changed(name, reason):
    put("one")
    with pytest.raises(ModelError, match=reason):
        delete_model(name)
    with pytest.raises(ModelError, match=reason):
        rename_model(name, "other")


def test_an_unwritable_folder_is_a_message_and_loses_nothing(monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    put("one")
    monkeypatch.setattr(Path, "rename", refuse)
    with pytest.raises(ModelError, match="cannot be deleted: Permission denied"):
        delete_model("one")
    with pytest.raises(ModelError, match="cannot be renamed: Permission denied"):
        rename_model("one", "two")
    assert [path.name for path in saved_models().iterdir()] == ["one"]
