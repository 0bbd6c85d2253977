"""absa train"""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

import absa_core
from absa_core.cli.columns import print_columns
from absa_core.errors import RunError
from absa_core.training.settings import FINE_TUNE, PRESETS

if TYPE_CHECKING:
    from absa_core.data.examples import Dataset
    from absa_core.training.record import Run

Column = Annotated[str | None, typer.Option(help="In place of the guess.", metavar="NAME")]


def train(
    data: Annotated[
        str,
        typer.Argument(
            metavar="FILE|DATASET",
            help="A labelled file, or starter, starter-texts or a public data set's name.",
        ),
    ],
    name: Annotated[str, typer.Option(help="What to call the new model.")],
    preset: Annotated[str, typer.Option(help=f"One of {', '.join(PRESETS)}.")] = FINE_TUNE,
    base: Annotated[str | None, typer.Option(help="A model to fine-tune.")] = None,
    words: Annotated[
        str | None,
        typer.Option(help="Word vectors of a new network: random, shipped or a GloVe-format file."),
    ] = None,
    word_size: Annotated[int | None, typer.Option(help="The width of those vectors.")] = None,
    keep_stop_words: Annotated[
        bool, typer.Option("--keep-stop-words", help="The reference ATAE-LSTM removes them.")
    ] = False,
    epochs: Annotated[int | None, typer.Option(help="By default, fewer for more data.")] = None,
    learning_rate: Annotated[float | None, typer.Option(help="The preset has one.")] = None,
    batch_size: Annotated[int | None, typer.Option(help="The preset has one.")] = None,
    seed: Annotated[int, typer.Option(help="Draws the split and the weights.")] = 0,
    corrections: Annotated[
        bool, typer.Option("--corrections", help="Add the corrections that you made in the app.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace your model of this name.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Train even if the same run has finished before.")
    ] = False,
    device: Annotated[str | None, typer.Option(help="CUDA if present, otherwise cpu.")] = None,
    text_column: Column = None,
    label_column: Column = None,
    aspect_column: Annotated[
        str | None, typer.Option(help='In place of the guess; "" for none.', metavar="NAME")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Of a workbook.", metavar="NAME")] = None,
) -> None:
    """Train a model. Ctrl-C stops and keeps the best epoch so far."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    from absa_core.training import runs

    dataset = _read(data, text=text_column, label=label_column, aspect=aspect_column, sheet=sheet)
    seen: list[Run] = []
    console = Console(markup=False, highlight=False, soft_wrap=True)
    bar = Progress(BarColumn(), TextColumn("{task.description}"), console=console, transient=True)
    task = bar.add_task("Getting ready…", total=1)

    def watch(run: "Run") -> None:
        if not seen:
            console.print(f"{run.summary}\n\n{_EPOCH_HEADINGS}")
        for epoch in run.epochs[len(seen[0].epochs) if seen else 0 :]:
            console.print(_EPOCH_ROW.format(**epoch))
        bar.update(task, completed=run.progress, description=run.status)
        seen[:] = [run]

    try:
        with bar:
            run = absa_core.train(
                dataset,
                name,
                overwrite=overwrite,
                reuse=not again,
                corrections=corrections,
                device=device,
                watch=watch,
                preset=preset,
                base=base,
                words=words,
                word_size=word_size,
                remove_stop_words=False if keep_stop_words else None,
                epochs=epochs,
                learning_rate=learning_rate,
                batch_size=batch_size,
                seed=seed,
            )
    except KeyboardInterrupt:
        if seen:
            _report(runs.read_run(seen[0].id))
        sys.exit(130)
    if not seen:
        print("Reused a finished run with the same data and settings. To train anyway: --again")
    _report(run)


_EPOCH_HEADINGS = "epoch   loss  accuracy  validation loss  accuracy  seconds"
_EPOCH_ROW = (
    "{epoch:5} {train_loss:6.3f} {train_accuracy:9.1%} "
    "{validation_loss:16.3f} {validation_accuracy:9.1%} {seconds:8.1f}"
)


def _read(data: str, **columns: str | None) -> "Dataset":
    """Says what was understood."""
    from absa_core.data.labelled import read_labelled
    from absa_core.data.public import BUILT_IN, PUBLIC, load_dataset
    from absa_core.training.glance import glance

    if data in BUILT_IN or data in PUBLIC or not os.path.exists(data):  # noqa: PTH110
        dataset = load_dataset(data)
    else:
        labelled = read_labelled(data, **columns)  # type: ignore[arg-type]
        dataset = labelled.dataset
        print(labelled.understood)
    seen = glance(dataset)
    print(f"{dataset.name}: {seen}", *dataset.left_out, sep="\n")
    for title, counts in (("Labels", seen.labels), ("Commonest words", seen.commonest)):
        print(f"{title}: {', '.join(f'{key} {count:,}' for key, count in counts.items())}")
    return dataset


def _report(run: "Run") -> None:
    if not run.result:
        raise RunError(run.outcome)
    print()
    print_columns(run.result.table())
    print(f"\n{run.outcome}", *run.remarks, sep="\n")
    print(f"Saved as “{run.name}”. Use it with --model.")
