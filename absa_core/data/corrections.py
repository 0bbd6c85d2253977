"""Verdicts that the owner has put right, kept in ABSA_HOME to train on."""

import csv
import io
import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock

from absa_core import folders
from absa_core.data.examples import Example
from absa_core.data.spreadsheet import CSV_ENCODING, inert
from absa_core.errors import DataError

FORMAT = 1


def read_corrections() -> list[Example]:
    """Oldest first. One with no aspect is about the whole text."""
    try:
        saved = json.loads(_path().read_bytes())
        if saved["format"] > FORMAT:
            raise DataError(f"{_path()} is from a newer version. Upgrade absa-core to open it.")
        rows = saved["corrections"]
        return [Example(**row | {"span": row["span"] and tuple(row["span"])}) for row in rows]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise DataError(
            f"{_path()} cannot be read. Restore it from a copy or delete it."
        ) from error


def add_corrections(corrections: Iterable[Example]) -> None:
    """A second correction of the same verdict replaces the first."""
    _change(lambda kept: {(c.text, c.aspect, c.span): c for c in (*kept, *corrections)}.values())


def remove_corrections(corrections: Iterable[Example]) -> None:
    removed = set(corrections)
    _change(lambda kept: [correction for correction in kept if correction not in removed])


def corrections_csv(corrections: Iterable[Example]) -> bytes:
    """In the form that training reads."""
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(["text", "aspect", "label", "start", "end"])
    for correction in corrections:
        text = inert(correction.text)
        shift = len(text) - len(correction.text)
        span = [offset + shift for offset in correction.span] if correction.span else ["", ""]
        writer.writerow([text, inert(correction.aspect or ""), inert(correction.label), *span])
    return stream.getvalue().encode(CSV_ENCODING, "replace")


def _path() -> Path:
    return folders.home() / "corrections.json"


def _change(edit: Callable[[list[Example]], Iterable[Example]]) -> None:
    path, partial = _path(), _path().with_suffix(".partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            rows = [asdict(correction) for correction in edit(read_corrections())]
            partial.write_bytes(json.dumps({"format": FORMAT, "corrections": rows}).encode())
            partial.replace(path)
    except OSError as error:
        raise DataError(
            f"Corrections cannot be saved in {path.parent}: {error.strerror}. "
            "Set ABSA_HOME to a folder that you can write to."
        ) from error
