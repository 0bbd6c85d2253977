"""Unlabelled reviews of products, restaurants and hotels: Amazon (DMASTE) and SubjQA."""

import csv
import html
import re
from collections.abc import Iterator

from absa_core.data.downloads import path_of, public_files

_BEFORE_CLOSING = re.compile(r" (?=[.,!?;:%)\]]|(?:n't|'(?:s|m|re|ve|ll|d))\b)", re.IGNORECASE)
_AFTER_OPENING = re.compile(r"(?<=[(\[$]) ")
_HYPHEN = re.compile(r"(?<=\w) - (?=\w)")
_RUN_ON = re.compile(r"(?<=[a-z]{2}[.!?])(?=[A-Z])")  # SubjQA lost its line breaks


def review_texts() -> list[str]:
    """Each distinct review once, spaced as its writer would have typed it."""
    return [text for text in dict.fromkeys([*amazon_reviews(), *subjqa_reviews()]) if text]


def amazon_reviews() -> Iterator[str]:
    for name in public_files():
        if name.startswith("amazon/"):
            with path_of(name).open(encoding="utf-8") as lines:
                for line in lines:
                    yield as_typed(html.unescape(line.partition("####")[2]))


def subjqa_reviews() -> Iterator[str]:
    """A review comes once for each question that was asked about it."""
    for name in public_files():
        if name.startswith("subjqa/"):
            with path_of(name).open(encoding="utf-8", newline="") as file:
                for row in csv.DictReader(file):
                    text = html.unescape(row["review"].removesuffix("ANSWERNOTFOUND"))
                    yield " ".join(_RUN_ON.sub(" ", text).split())


def as_typed(tokenised: str) -> str:
    """Without the spaces that a tokenizer put around punctuation."""
    text = _BEFORE_CLOSING.sub("", " ".join(tokenised.split()))
    return _HYPHEN.sub("-", _AFTER_OPENING.sub("", text))
