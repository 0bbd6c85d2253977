"""Runs on disk, as any process may read them. This needs no torch.

A run is a folder in ABSA_HOME/runs. Its trainer appends to `events.jsonl`, holds `alive.lock`
for as long as it lives, and writes the outcome to `run.json`.
"""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from absa_core import folders
from absa_core.errors import ModelError, RunError
from absa_core.models import catalogue
from absa_core.results import Word
from absa_core.training.record import Glimpse, Point, Result, Run

FORMAT = 1
RUN, EVENTS, ALIVE, STOP = "run.json", "events.jsonl", "alive.lock", "stop"
KILLED = "The trainer was ended from outside, perhaps by a shutdown or for lack of memory."


def runs_folder() -> Path:
    return folders.home() / "runs"


def run_ids() -> list[str]:
    """The newest first."""
    return sorted((file.parent.name for file in runs_folder().glob(f"*/{RUN}")), reverse=True)


def read_runs() -> list[Run]:
    return [read_run(run_id) for run_id in run_ids()]


def latest_run() -> Run | None:
    return next(map(read_run, run_ids()), None)


def read_run(run_id: str) -> Run:
    """A run that cannot be read is a failed one, which says why."""
    folder = runs_folder() / run_id
    is_alive = _is_alive(folder)  # asked first, since a trainer writes its outcome and then ends
    try:
        fields = json.loads((folder / RUN).read_bytes())
        if fields.pop("format") > FORMAT:
            problem = f"{folder} is from a newer version. Upgrade absa-core to open it."
            return Run(id=run_id, name=run_id, state="failed", problem=problem)
        fields["result"] = fields["result"] and Result.from_json(fields["result"])
        fields["topics"] = tuple(fields["topics"])
        run = Run(id=run_id, **fields, **_events(folder))
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return Run(id=run_id, name=run_id, state="failed", problem=f"{folder} is damaged.")
    if run.state == "running" and not is_alive:
        return replace(run, state="failed", problem=KILLED)
    return run


def model_of(run: Run) -> str | None:
    """Today's name of the run's model; None if it has been deleted or replaced."""
    if run.checksums:
        for name in sorted(catalogue.model_names(), key=lambda name: name != run.name):
            with suppress(ModelError):
                described = catalogue.read_description(catalogue.model_folder(name))
                if described.checksums == run.checksums:
                    return name
    return None


def reusable(key: str, name: str | None = None) -> Run | None:
    """A finished run of the same job whose model is still there, best one with this name."""
    same = [run for run in read_runs() if run.key == key and run.state == "finished"]
    return next((run for run in sorted(same, key=lambda r: r.name != name) if model_of(run)), None)


def stop_run(run_id: str) -> None:
    """Asks the trainer to save the best epoch so far and end."""
    try:
        (runs_folder() / run_id / STOP).touch()
    except OSError as error:
        raise RunError(f"The run cannot be stopped: {error.strerror}.") from error


def is_stopping(run_id: str) -> bool:
    return (runs_folder() / run_id / STOP).exists()


def forget_run(run_id: str) -> None:
    """Its model stays."""
    if run_id not in run_ids() or read_run(run_id).state == "running":
        raise RunError("Only a run that has ended can be removed.")
    try:
        shutil.rmtree(runs_folder() / run_id)
    except OSError as error:
        raise RunError(f"The run cannot be removed: {error.strerror}.") from error


def _is_alive(folder: Path) -> bool:
    """The system frees a lock when its process ends, however it ends."""
    try:
        if (folder / ALIVE).exists():
            with FileLock(folder / ALIVE, timeout=0):
                pass
    except OSError as error:
        return isinstance(error, Timeout)
    return False


def _events(folder: Path) -> dict[str, Any]:
    lines = (folder / EVENTS).read_bytes().split(b"\n")[:-1]  # the last may be half written
    events: dict[str, list[Any]] = {"point": [], "epoch": [], "glimpse": []}
    for event in map(json.loads, lines):
        events[event.pop("event")].append(event)
    return {
        "points": tuple(Point(**point) for point in events["point"]),
        "epochs": tuple(events["epoch"]),
        "glimpses": tuple(
            Glimpse(seen["epoch"], seen["label"], tuple(Word(**word) for word in seen["words"]))
            for seen in events["glimpse"]
        ),
    }
