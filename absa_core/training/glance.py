"""A data set at a glance, for a look before training."""

from collections import Counter
from dataclasses import dataclass

from absa_core.data.examples import Dataset
from absa_core.text.stop_words import STOP_WORDS
from absa_core.text.words import split_words


@dataclass(frozen=True)
class Glance:
    """Of the rows outside any official test or validation split."""

    rows: int
    texts: int
    labels: dict[str, int]
    vocabulary: int  # distinct words
    commonest: dict[str, int]  # ten, without stop words and punctuation

    def __str__(self) -> str:
        return (
            f"{self.rows:,} rows on {self.texts:,} texts, with {len(self.labels)} labels "
            f"and a vocabulary of {self.vocabulary:,} words."
        )


def glance(dataset: Dataset) -> Glance:
    texts = dict.fromkeys(each.text for each in dataset.examples)
    labels = Counter(each.label for each in dataset.examples)
    words = Counter(word for text in texts for word in split_words(text)[0])
    telling = Counter({w: n for w, n in words.items() if w.isalnum() and w not in STOP_WORDS})
    return Glance(
        rows=len(dataset.examples),
        texts=len(texts),
        labels={label: labels[label] for label in dataset.labels},
        vocabulary=len(words),
        commonest=dict(telling.most_common(10)),
    )
