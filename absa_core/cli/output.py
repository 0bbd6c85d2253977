"""A command's output: standard output, or a file that appears whole or not at all."""

import os
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from absa_core.errors import DataError, InputError


@contextmanager
def opened_output(path: Path | None, *, source: Path) -> Iterator[BinaryIO]:
    """Refuses to write over `source`, under whatever name. A closed pipe is left to Typer."""
    try:
        if path is None or path.exists():
            target = path.stat() if path else os.fstat(sys.stdout.fileno())
            if source.is_file() and os.path.samestat(target, source.stat()):
                raise InputError(f"The output would overwrite {source.name}. Choose another name.")
            if path and not path.is_file():
                raise InputError(f"{path} is a folder or a device. Name a file to write.")
        if path is None:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        else:
            with _replacing(path.resolve()) as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise DataError(f"{path or 'The output'} cannot be written: {error.strerror}.") from error


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    partial = path.with_name(f".absa-{secrets.token_hex(4)}.partial")
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with partial.open("xb") as stream:
            if path.exists():
                partial.chmod(path.stat().st_mode)
            yield stream
        partial.replace(path)
    finally:
        signal.signal(signal.SIGTERM, before)
        partial.unlink(missing_ok=True)
