"""What a model is: its network's sizes, its labels and how it reads a text."""

from dataclasses import dataclass, field
from typing import Literal

Role = Literal["aspect", "overall", "finder"]

POLARITIES = ("negative", "neutral", "positive")
NOT_MENTIONED = "not_mentioned"
MIXED = "mixed"

ROLES: dict[str, Role] = {
    "atae-lstm": "aspect",
    "reference-atae-lstm": "aspect",
    "bilstm": "overall",
    "finder": "finder",
}


@dataclass(frozen=True, kw_only=True)
class Config:
    architecture: str  # a key of ROLES
    labels: tuple[str, ...]
    topics: tuple[str, ...] = ()
    topic_sets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    synonyms: dict[str, str] = field(default_factory=dict)  # another name -> topic

    word_size: int = 128
    context_size: int = 128  # each way; 0 leaves the context layer out
    hidden_size: int = 128  # each way
    dropout: float = 0.2
    temperature: float = 1.0  # divides the logits, so that probabilities can be believed
    remove_stop_words: bool = False  # the reference ATAE-LSTM then skips them, "not" included

    judges_terms: bool = True  # False when it has learned topics alone
    next_sentence: bool = False  # it has learned that "It was dry." can be about the term before
    whole_text: bool = False  # it has learned a label for a text rather than for a sentence

    @property
    def role(self) -> Role:
        return ROLES[self.architecture]
