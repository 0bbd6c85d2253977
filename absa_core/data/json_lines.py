"""JSON Lines: one object, or one string, a line."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from absa_core.data.records import Record
from absa_core.errors import DataError

_MOST_KEYS = 2000


def find_keys(lines: Iterable[str]) -> tuple[str, ...]:
    """The keys of all lines, in order of appearance. Nested ones are joined by a dot."""
    keys: dict[str, None] = {}
    for number, fields in _objects(lines):
        keys.update(dict.fromkeys(fields))
        if len(keys) > _MOST_KEYS:
            raise DataError(f"By line {number} there are over {_MOST_KEYS:,} different keys.")
    return tuple(keys)


def read_json_lines(lines: Iterable[str], keys: tuple[str, ...]) -> Iterator[Record]:
    for number, fields in _objects(lines):
        yield Record(number, number, [fields.get(key, "") for key in keys])


def _objects(lines: Iterable[str]) -> Iterator[tuple[int, dict[str, str]]]:
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            value = json.loads(line, strict=False)
            if not isinstance(value, dict | str):
                raise ValueError("it is not an object")
            fields = dict(_flat(value if isinstance(value, dict) else {"text": value}))
        except (ValueError, RecursionError) as error:
            raise DataError(
                f"Line {number} is not JSON Lines ({getattr(error, 'msg', error)}). "
                'Each line must be one whole object, such as {"text": "Great view."}.'
            ) from error
        yield number, fields


def _flat(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in fields.items():
        name = prefix + _whole(key)
        if isinstance(value, dict):
            yield from _flat(value, f"{name}.")
        elif isinstance(value, str):
            yield name, _whole(value)
        else:
            yield name, "" if value is None else _whole(json.dumps(value, ensure_ascii=False))


def _whole(text: str) -> str:
    """JSON can hold half an emoji, which no file can be written with."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
