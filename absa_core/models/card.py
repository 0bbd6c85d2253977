"""What a model is for, what it learned from and how good it is."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Figure:
    test: str
    measure: str
    value: float  # from 0 to 1
    count: int  # how many cases it was measured on


@dataclass(frozen=True, kw_only=True)
class Card:
    title: str = ""
    summary: str = ""
    data: str = ""
    trained_on: tuple[str, ...] = ()  # the names of data sets and files
    terms_of_use: str = ""
    weaknesses: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    examples: tuple[str, ...] = ()  # texts worth trying
    settings: dict[str, Any] = field(default_factory=dict)
    epochs: tuple[dict[str, float], ...] = ()  # the fields of `training.loop.Epoch`

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Card":
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()
        }
        values["figures"] = tuple(Figure(**figure) for figure in fields.get("figures", ()))
        return cls(**values)
