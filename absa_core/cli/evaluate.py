"""absa evaluate"""

import json
from typing import Annotated

import typer

import absa_core
from absa_core.charts.palette import in_words
from absa_core.cli.columns import print_columns
from absa_core.cli.options import JsonOption, ModelOption


def evaluate(
    data: Annotated[
        str,
        typer.Argument(
            metavar="FILE|DATASET",
            help="A labelled file, or a data set's name. A public set is scored on its test split.",
        ),
    ],
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score a model on labelled data."""
    result = absa_core.evaluate(data, model)
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
        return
    print(*filter(None, [result.headline, result.caution, *result.left_out]), "", sep="\n")
    low, high = result.interval
    print_columns(
        [
            ("Accuracy", f"{result.accuracy:.1%} (95% interval {low:.1%} to {high:.1%})"),
            ("Macro-F1", f"{result.macro_f1:.1%}"),
            ("Majority baseline", f"{result.baseline:.1%}"),
        ]
    )
    print("\nRows are the data's labels, and columns the model's.")
    rows = [(in_words(label), *map(str, row.values())) for label, row in result.confusion.items()]
    print_columns([("", *map(in_words, result.confusion[result.majority])), *rows])
