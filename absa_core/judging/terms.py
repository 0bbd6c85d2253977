"""The terms that a finder sees in documents."""

from collections.abc import Sequence

from absa_core.models.model import Model
from absa_core.text.document import Document, Range


def found_terms(
    finder: Model, documents: Sequence[Document], most: int | None = None
) -> list[list[Range]]:
    """For each document, in reading order. `most` limits how many of its passages are read."""
    places = [(i, *passage) for i, d in enumerate(documents) for passage in d.passages()[:most]]
    tagged = finder.find([documents[i].words[first:end] for i, first, end in places])
    terms: list[list[Range]] = [[] for _ in documents]
    for (index, offset, _), ranges in zip(places, tagged, strict=True):
        terms[index] += [(offset + first, offset + end) for first, end in ranges]
    return terms
