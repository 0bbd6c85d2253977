"""The words behind a verdict."""

from absa_core.models.model import Answer
from absa_core.results import Word
from absa_core.text.document import Document, Range


def weighed_words(
    document: Document,
    passage: Range,
    answer: Answer,
    label: int,
    rivals: list[int],
    weight: float = 1.0,
) -> tuple[Word, ...]:
    """A word's contribution is its part of the label's logit less its part of the mean logit.

    `rivals` are the labels that were open to the model, the chosen one among them.
    """
    first, end = passage
    attention = (weight * answer.attention[: end - first, answer.column]).tolist()
    contributions = [None] * len(attention)
    if answer.shares is not None:
        shares = answer.shares[: end - first, answer.column]
        contributions = (weight * (shares[:, label] - shares[:, rivals].mean(1))).tolist()
    starts, ends = document.starts[first:end], document.ends[first:end]
    texts = [document.text[start:stop] for start, stop in zip(starts, ends, strict=True)]
    return tuple(map(Word, texts, starts, ends, attention, contributions))
