"""Naming, renaming and deleting the user's own models. None of this needs torch."""

import re
import shutil
import tempfile
from pathlib import Path

from absa_core.errors import InputError, ModelError
from absa_core.models.catalogue import SHIPPED, model_names, saved_models

_NAME = re.compile(r"\w([\w .-]{0,58}\w)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def folder_for(name: str) -> Path:
    """Where the user's model of this name belongs. There may be one there already."""
    if not _NAME.fullmatch(name):
        raise InputError(
            f"“{name[:80]}” cannot be a model's name. Use up to 60 letters, digits, spaces, "
            "hyphens, underscores and full stops, with a letter or digit at each end."
        )
    if name.casefold() in SHIPPED:
        raise InputError(f"“{name}” is the name of a shipped model. Choose another name.")
    if _WINDOWS_DEVICE.fullmatch(name):
        raise InputError(f"Windows keeps the name “{name}” for a device. Choose another name.")
    return saved_models() / name


def rename_model(name: str, new_name: str) -> None:
    """Never over another model, even one whose name differs only in case."""
    folder, target = own_folder(name), folder_for(new_name)
    for other in model_names():
        if other != name and other.casefold() == new_name.casefold():
            raise InputError(f"There is already a model “{other}”. Choose another name.")
    try:
        folder.rename(target)
    except OSError as error:
        raise ModelError(f"{folder} cannot be renamed: {error.strerror}.") from error


def delete_model(name: str) -> None:
    """It loses its name first, so that a half-deleted model is never listed."""
    folder = own_folder(name)
    try:
        scratch = Path(tempfile.mkdtemp(prefix=".deleting-", dir=folder.parent))
        try:
            folder.rename(scratch / "old")
        finally:
            shutil.rmtree(scratch)
    except OSError as error:
        raise ModelError(f"{folder} cannot be deleted: {error.strerror}.") from error


def own_folder(name: str) -> Path:
    """The folder of a model that the user has saved, even a damaged one."""
    if name in SHIPPED:
        raise ModelError(f"“{name}” is a shipped model. Only your own can be renamed or deleted.")
    own = [each for each in model_names() if each not in SHIPPED]
    if name not in own:
        raise ModelError(f"You have no model “{name}”. Yours are: {', '.join(own) or 'none'}.")
    return saved_models() / name
