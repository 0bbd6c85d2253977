"""The `absa` command. Each subcommand imports what it needs when it runs, so help is quick."""

import io
import sys

import typer

from absa_core.cli.analyze import analyze
from absa_core.cli.convert import convert
from absa_core.cli.download import download
from absa_core.cli.evaluate import evaluate
from absa_core.cli.models import models
from absa_core.cli.predict import predict
from absa_core.cli.serve import serve
from absa_core.cli.train import train
from absa_core.errors import AbsaError

app = typer.Typer(
    help="Aspect-based sentiment, with the words behind each verdict.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("app")(serve)
app.command()(predict)
app.command()(analyze)
app.command()(train)
app.command()(evaluate)
app.command()(convert)
app.command()(download)
app.add_typer(models, name="models")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows is not UTF-8 by itself
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="absa", windows_expand_args=False)
    except AbsaError as error:
        sys.exit(f"absa: {error}")
