"""absa predict"""

import json
from typing import Annotated

import typer

import absa_core
from absa_core.charts.palette import in_words
from absa_core.cli.options import AspectOption, JsonOption, ModelOption, TopicsOption, topic_names
from absa_core.results import Verdict


def predict(
    text: Annotated[str, typer.Argument(help="The text to judge.")],
    aspect: AspectOption = None,
    topics: TopicsOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Judge one text. With no aspects or topics, its terms are found."""
    analysis = absa_core.load(model).analyze(text, aspect or None, topic_names(topics))
    if as_json:
        print(json.dumps(analysis.to_dict(), indent=2))
    elif analysis.note:
        print(analysis.note)
    else:
        rows = [(" ".join(result.aspect.split()), result) for result in analysis.aspects]
        verdicts: list[tuple[str, Verdict]] = [*rows, ("overall", analysis.overall)]
        width = max(len(name) for name, _ in verdicts)
        for name, verdict in verdicts:
            print(f"{name:<{width}}  {_said(verdict)}")


def _said(verdict: Verdict) -> str:
    if verdict.confidence is None or verdict.top_word is None:
        return "not mentioned (neither in the text nor a known topic)"
    said = f"{in_words(verdict.label):<8}  {verdict.confidence:>4.0%}"
    if verdict.label != "not_mentioned":
        said += f'  "{verdict.top_word.text}"'
    if verdict.close_call:
        said += f"  (a close call: could be {in_words(verdict.close_call)})"
    return said
