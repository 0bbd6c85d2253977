"""Carrying out a job as a run on disk. One trainer works at a time."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from absa_core import folders
from absa_core.errors import AbsaError, InputError, RunError
from absa_core.models import catalogue
from absa_core.models.saved import folder_for
from absa_core.training import runs
from absa_core.training.cards import settings_of
from absa_core.training.job import Job, free_name
from absa_core.training.record import ID_FORMAT, Run

if TYPE_CHECKING:
    from absa_core.training.session import Training

Watcher = Callable[[Run], None]
_RESERVE = "reserve"  # space that is given up at the end, so that a full disk can be recorded


def taken_name(name: str) -> str | None:
    """The saved model that this name would replace. Some disks ignore case, so this does."""
    folder_for(name)
    return next((n for n in catalogue.model_names() if n.casefold() == name.casefold()), None)


def check_name(name: str, *, overwrite: bool) -> None:
    taken = taken_name(name)
    if taken and not (overwrite and taken == name):
        raise InputError(
            f"There is already a model “{taken}”. Choose another name, or ask to overwrite it."
        )


@contextmanager
def sole_trainer() -> Iterator[None]:
    """Also clears away what a trainer that was killed while saving has left."""
    with ExitStack() as held:
        try:
            runs.runs_folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(runs.runs_folder() / "trainer.lock", timeout=0.5))
        except Timeout:
            raise RunError("Another run is training. Wait for it, or stop it first.") from None
        except OSError as error:
            raise RunError(_unwritable(error)) from error
        for scratch in catalogue.saved_models().glob(".saving-*"):
            shutil.rmtree(scratch, ignore_errors=True)
        yield


def carry_out(
    job: Job,
    name: str,
    *,
    overwrite: bool,
    device: str | None = None,
    begun: Watcher | None = None,
    watch: Watcher | None = None,
) -> Run:
    """Whatever happens once the run has begun is recorded in it, not raised.

    `begun` gets the run once it is on disk, and `watch` at each event.
    Ctrl-C saves the best epoch like Stop, and is raised after that.
    """
    with sole_trainer(), ExitStack() as held:
        check_name(name, overwrite=overwrite)
        run = _planned(job, name)
        folder = runs.runs_folder() / run.id
        try:
            folder.mkdir()
            held.enter_context(FileLock(folder / runs.ALIVE))
            (folder / _RESERVE).write_bytes(b"." * 32_768)
            (folder / runs.EVENTS).touch()
            _write(run)
        except OSError as error:
            shutil.rmtree(folder, ignore_errors=True)
            raise RunError(_unwritable(error)) from error

        interrupted = False
        try:
            if begun:
                begun(run)
            from absa_core.training.session import Training  # with torch, which takes a while

            training = Training(job, device)
            try:
                _follow(training, run, watch)
            except KeyboardInterrupt:
                interrupted = True
            run = _conclude(training, runs.read_run(run.id), overwrite)
        except KeyboardInterrupt:
            interrupted, run = True, replace(run, state="stopped")
        except Exception as error:
            run = replace(run, state="failed", problem=_cause(error))
        with suppress(OSError):  # then it reads as a run whose trainer was ended
            (folder / _RESERVE).unlink()
            _write(run)
    if interrupted:
        raise KeyboardInterrupt
    return runs.read_run(run.id)


def _planned(job: Job, name: str) -> Run:
    rows = {part: len(getattr(job.split, part)) for part in ("train", "validation", "test")}
    return Run(
        id=datetime.now(UTC).strftime(ID_FORMAT),
        name=name,
        data=job.data,
        base=job.base,
        key=job.key,
        settings=settings_of(job),
        rows=rows | {"corrections": len(job.corrections)},
        topics=job.topics,
        probe=asdict(job.probe),
    )


def _follow(training: "Training", run: Run, watch: Watcher | None) -> None:
    with (runs.runs_folder() / run.id / runs.EVENTS).open("ab", buffering=0) as events:
        for event in training.events(lambda: runs.is_stopping(run.id)):
            line = json.dumps({"event": type(event).__name__.lower(), **asdict(event)})
            events.write(f"{line}\n".encode())
            if watch:
                watch(runs.read_run(run.id))


def _conclude(training: "Training", run: Run, overwrite: bool) -> Run:
    from absa_core.models.checkpoint import save_model

    if not (finished := training.finish()):
        return replace(run, state="stopped")
    model, result = finished
    # The name was free when the run began, but a model may have been renamed to it since.
    name = free_name(run.name) if taken_name(run.name) and not overwrite else run.name
    save_model(model, folder_for(name))
    return replace(
        run,
        name=name,
        state="finished" if len(run.epochs) == run.settings["epochs"] else "stopped",
        result=result,
        checksums=catalogue.read_description(folder_for(name)).checksums,
    )


def _write(run: Run) -> None:
    fields = asdict(replace(run, points=(), epochs=(), glimpses=()))
    kept = {k: v for k, v in fields.items() if k not in ("id", "points", "epochs", "glimpses")}
    partial = runs.runs_folder() / run.id / "run.partial"
    partial.write_bytes(json.dumps({"format": runs.FORMAT, **kept}, indent=2).encode())
    partial.replace(partial.with_name(runs.RUN))


def _cause(error: Exception) -> str:
    if isinstance(error, AbsaError):
        return str(error)
    if isinstance(error, OSError):
        return _unwritable(error)
    return f"Training broke off with {type(error).__name__}: {error}"


def _unwritable(error: OSError) -> str:
    return (
        f"The run cannot be saved in {folders.home()}: {error.strerror}. "
        "Make room there, or set ABSA_HOME to a folder that you can write to."
    )
