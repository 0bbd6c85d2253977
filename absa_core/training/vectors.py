"""Word vectors in GloVe's format: on each line a word, then its numbers."""

import hashlib
import math
from collections.abc import Container, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from absa_core.errors import DataError
from absa_core.text.words import fold


def check_vector_file(path: str, width: int) -> str:
    """Refuses vectors of another width, and gives the file's checksum."""
    with _opened(path) as file:
        first = file.readline(100_000).split()
        if _is_header(first):
            first = file.readline(100_000).split()
        _numbers(first[1:], path, 1)
        if len(first) - 1 != width:
            raise DataError(
                f"The vectors in {path} have {len(first) - 1} numbers each, and this model needs "
                f"{width}. Use a file of that width, or set the word size to {len(first) - 1}."
            )
        file.seek(0)
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_vectors(path: str, width: int, wanted: Container[str]) -> dict[str, list[float]]:
    """The vectors of these folded words. Of several spellings, the first counts."""
    vectors: dict[str, list[float]] = {}
    with _opened(path) as file:
        for number, line in enumerate(file, 1):
            word = fold(line.partition(b" ")[0].decode(errors="replace"))
            if word not in wanted or word in vectors or _is_header(fields := line.split()):
                continue
            if len(fields) <= width:
                raise DataError(
                    f"Line {number} of {path} has {len(fields) - 1} numbers instead of {width}."
                )
            if len(fields) == width + 1:  # GloVe has a few "words" with spaces in them
                vectors[word] = _numbers(fields[1:], path, number)
    if not vectors:
        raise DataError(f"{path} has a vector for none of the words in the training data.")
    return vectors


@contextmanager
def _opened(path: str) -> Iterator[BufferedReader]:
    try:
        with Path(path).expanduser().open("rb") as file:
            yield file
    except OSError as error:
        raise DataError(
            f"The vector file {path} cannot be read: {error.strerror}. "
            "Word vectors are “random”, “shipped” or a file in GloVe's format."
        ) from error


def _is_header(fields: list[bytes]) -> bool:
    """word2vec and fastText start with the number of words and the width."""
    return len(fields) == 2 and all(map(bytes.isdigit, fields))


def _numbers(fields: list[bytes], path: str, line: int) -> list[float]:
    try:
        numbers = list(map(float, fields))
    except ValueError:
        numbers = []
    if not numbers or not all(map(math.isfinite, numbers)):
        raise DataError(f"Line {line} of {path} is not in GloVe's format: a word, then numbers.")
    return numbers
