"""Rebuilds everything in checkpoints/: python -m recipes"""

import sys
from pathlib import Path
from typing import Annotated

import torch
import typer

from absa_core import folders
from absa_core.data.downloads import download, missing, public_files
from absa_core.errors import AbsaError
from recipes import reference
from recipes.chain import rebuild


def main(
    labels: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Ready-made labels: no teacher is trained."),
    ] = None,
    work: Annotated[Path, typer.Option(help="Finished stages are kept here.")] = Path("build/work"),
) -> None:
    if absent := missing(public_files()):
        typer.confirm(
            f"{len(absent)} public files are not in {folders.public_data()}. Some are for research "
            "use only; docs/teacher.md gives the terms of each. Download them?",
            abort=True,
        )
        download(absent)
    if labels is None and not torch.cuda.is_available():
        given = folders.public_data() / "teacher" / "labels.jsonl.xz"
        if given.exists():
            print(f"There is no GPU for a teacher, so the labels in {given} are used.")
            labels = given
        else:
            typer.confirm("Without a GPU the teacher takes many hours. Go on?", abort=True)
    rebuild(work, folders.checkpoints(), labels=labels)
    reference.main()


if __name__ == "__main__":
    try:
        typer.run(main)
    except AbsaError as error:
        sys.exit(str(error))
