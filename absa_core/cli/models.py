"""absa models"""

from collections.abc import Sequence
from typing import Annotated

import typer

from absa_core.cli.columns import print_columns
from absa_core.errors import ModelError
from absa_core.models import saved
from absa_core.models.catalogue import SHIPPED, model_folder, model_names, read_description
from absa_core.models.facts import JOBS, facts, settings

models = typer.Typer(help="List, show, rename and delete models.", rich_markup_mode=None)
Name = Annotated[str, typer.Argument(help="A model's name.")]


@models.callback(invoke_without_command=True)
def list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@models.command("list")
def list_models() -> None:
    """The shipped models, then your own."""
    rows = []
    for name in model_names():
        try:
            description = read_description(model_folder(name))
            description.files()
            job, about = JOBS[description.config.role], description.card.title
        except ModelError as error:
            job, about = "cannot be opened", str(error)
        rows.append((name, "shipped" if name in SHIPPED else "yours", job, about))
    print_columns(rows)


@models.command()
def show(name: Name) -> None:
    """A model's card and settings."""
    description = read_description(model_folder(name))
    description.files()
    card = description.card
    print("\n".join(filter(None, [card.title or name, card.summary])), end="\n\n")
    for heading, text in (facts(description) | {"Folder": str(description.folder)}).items():
        print(f"{heading}: {text}")
    sections: dict[str, Sequence[tuple[str, ...]]] = {
        "Scores": [(f.test, f.measure, f"{f.value:.1%}", f"of {f.count:,}") for f in card.figures],
        "Weaknesses": [(weakness,) for weakness in card.weaknesses],
        "Settings": list(settings(description).items()),
    }
    for heading, rows in sections.items():
        if rows:
            print(f"\n{heading}")
            print_columns([("", *row) for row in rows])


@models.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(help="Its new name.")]) -> None:
    """Rename a model of your own."""
    saved.rename_model(name, new_name)
    print(f"“{name}” is now “{new_name}”.")


@models.command()
def delete(
    name: Name, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False
) -> None:
    """Delete a model of your own."""
    folder = saved.own_folder(name)
    if not yes:
        typer.confirm(f"Delete {folder}? This cannot be undone.", abort=True)
    saved.delete_model(name)
    print(f"Deleted “{name}”.")
