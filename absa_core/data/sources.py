"""A file on disk or an upload, which can be read more than once."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import BinaryIO

import charset_normalizer

from absa_core.errors import DataError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_BLOCK = 1 << 16


@dataclass(frozen=True)
class Source:
    name: str
    content: Path | bytes = field(repr=False)

    @classmethod
    def of(cls, file: str | Path | bytes, name: str | None = None) -> "Source":
        if isinstance(file, bytes):
            return cls(name or "The file", file)
        path = Path(file).expanduser()
        try:
            if path.is_dir():
                raise DataError(f"{path} is a folder. Name a file in it.")
            if not path.exists():
                raise DataError(f"There is no file {path}.")
            # A pipe can be read only once.
            return cls(name or path.name, path if path.is_file() else path.read_bytes())
        except OSError as error:
            raise DataError(f"{path} cannot be read: {error.strerror}.") from error

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    def open(self) -> BinaryIO:
        if isinstance(self.content, bytes):
            return io.BytesIO(self.content)
        try:
            return self.content.open("rb")
        except OSError as error:
            raise DataError(f"{self.name} cannot be read: {error.strerror}.") from error

    def size(self) -> int:
        with self.open() as stream:
            return stream.seek(0, io.SEEK_END)

    def read(self, size: int = -1) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def lines(self) -> Iterator[str]:
        """The text, a line at a time with its line end. Bytes that are no text become U+FFFD."""
        matches = charset_normalizer.from_bytes(
            self._telling_block(),
            cp_isolation=_ENCODINGS,
            threshold=1.0,
            preemptive_behaviour=False,
        )
        # Valid UTF-8 is never chance, though a short "é" can score better as "Ã©".
        match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
        if match is None:
            raise DataError(
                f"{self.name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
            )
        with io.TextIOWrapper(self.open(), match.encoding, errors="replace", newline="") as text:
            for line in text:
                yield line.removeprefix("\ufeff")

    def _telling_block(self) -> bytes:
        """The first block that is more than ASCII, ending between two characters."""
        with self.open() as stream:
            while block := stream.read(_BLOCK):
                if not block.isascii():
                    tail = bytearray(block)
                    while not tail[-2:].isascii() and (more := stream.read(2)):
                        tail += more
                    return bytes(tail)
        return self.read(_BLOCK)
