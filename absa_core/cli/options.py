"""Options that several commands take."""

from typing import Annotated

import typer

AspectOption = Annotated[
    list[str] | None,
    typer.Option("--aspect", "-a", help="A word, phrase or topic to judge. Give it once for each."),
]
TopicsOption = Annotated[
    str | None,
    typer.Option(help="A set (restaurant, hotel, product), or topics with commas between."),
]
ModelOption = Annotated[str | None, typer.Option(help="A saved model's name or folder.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def topic_names(topics: str | None) -> list[str] | None:
    return None if topics is None else [name.strip() for name in topics.split(",") if name.strip()]
