"""TREC's question lines, such as `LOC:city What is the capital of Peru ?`."""

import re
from collections.abc import Iterable

from absa_core.data.examples import Example
from absa_core.errors import DataError

_LINE = re.compile(r"([A-Z]+):[a-z]+\s+(\S.*)")


def is_trec(line: str) -> bool:
    return _LINE.fullmatch(line.strip()) is not None


def read_trec(lines: Iterable[str]) -> list[Example]:
    """One example a line, labelled with the part before the colon. Blank lines are skipped."""
    examples = []
    for number, line in enumerate(lines, start=1):
        if match := _LINE.fullmatch(line.strip()):
            examples.append(Example(text=match[2], label=match[1]))
        elif line.strip():
            raise DataError(
                f'Line {number} is not in TREC\'s form, "TYPE:subtype question": '
                f'"{line.strip()[:60]}".'
            )
    return examples
