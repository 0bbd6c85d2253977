"""The teacher: a pretrained encoder whose heads label a sentence in one pass."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from absa_core.models.finder import TAGS
from absa_core.models.layers import MASKED
from absa_core.text.document import Document, Range
from recipes.topics import TOPICS

HEADS = (*TOPICS, "miscellaneous", "overall")  # each attends to the words, and has four labels
WEIGHTS = "teacher.safetensors"
_PIECES = 256  # of a sentence, at most

Term = tuple[int, Range]  # a sentence of the batch, and its words


class Reading(NamedTuple):
    """B sentences of up to T words."""

    states: Tensor  # [B, T, size]
    padding: Tensor  # [B, T]
    tags: Tensor  # [B, T, tags]
    logits: Tensor  # [B, heads, 4]
    attention: Tensor  # [B, heads, T], as log probabilities


class Heads(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.1)
        self.tag = nn.Linear(size, len(TAGS))
        self.polarity = nn.Linear(size, 3)
        self.point = nn.Linear(size, size)
        self.attend = nn.Linear(size, len(HEADS), bias=False)
        self.classify = nn.Linear(size, 4 * len(HEADS))


class Teacher(nn.Module):
    def __init__(self, encoder: Any, tokenizer: Any) -> None:
        super().__init__()
        self.encoder, self.tokenizer = encoder, tokenizer
        self.heads = Heads(encoder.config.hidden_size)
        encoder.get_input_embeddings().requires_grad_(False)

    @classmethod
    def untrained(cls, encoder: str | Path) -> "Teacher":
        from transformers import AutoModel, AutoTokenizer

        pretrained = AutoModel.from_pretrained(encoder, add_pooling_layer=False)
        return cls(pretrained, AutoTokenizer.from_pretrained(encoder))

    @classmethod
    def load(cls, folder: Path) -> "Teacher":
        from transformers import AutoConfig, AutoModel, AutoTokenizer

        blank = AutoModel.from_config(AutoConfig.from_pretrained(folder), add_pooling_layer=False)
        teacher = cls(blank, AutoTokenizer.from_pretrained(folder))
        teacher.load_state_dict(load_file(folder / WEIGHTS))
        return teacher.eval()

    def save(self, folder: Path) -> None:
        """The weights come last, so a folder that has them is whole."""
        self.encoder.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        save_file(self.state_dict(), folder / "teacher.partial")
        (folder / "teacher.partial").replace(folder / WEIGHTS)

    def forward(self, documents: Sequence[Document]) -> Reading:
        states, padding = self._words(documents)
        scores = self.heads.attend(states).float().masked_fill(padding[..., None], MASKED)
        attention = scores.transpose(1, 2).log_softmax(2)
        by_word = self.heads.classify(states).unflatten(2, (len(HEADS), 4))
        logits = torch.einsum("bht,bthl->bhl", attention.exp(), by_word.float())
        return Reading(states, padding, self.heads.tag(states).float(), logits.float(), attention)

    def judge(self, reading: Reading, terms: Sequence[Term]) -> tuple[Tensor, Tensor]:
        """Each term's logits [Q, 3], and its pointer to its opinion words [Q, T], as logs."""
        flat = [(row, *words) for row, words in terms]
        device = reading.states.device
        rows, starts, ends = torch.tensor(flat, dtype=torch.long, device=device).view(-1, 3).T
        states = reading.states[rows]
        t = torch.arange(states.shape[1], device=device)
        inside = ((starts[:, None] <= t) & (t < ends[:, None]))[..., None]
        q = (states * inside).sum(1) / inside.sum(1)  # the mean over the term
        scores = (states * self.heads.point(q)[:, None]).sum(2) / states.shape[2] ** 0.5
        pointer = scores.float().masked_fill(reading.padding[rows], MASKED).log_softmax(1)
        return self.heads.polarity(q).float(), pointer

    def _words(self, documents: Sequence[Document]) -> tuple[Tensor, Tensor]:
        """A word's state is that of its first piece."""
        encoded = self.tokenizer(
            [document.text for document in documents],
            padding=True,
            truncation=True,
            max_length=_PIECES,
            return_tensors="pt",
        )
        firsts = []
        for document, encoding in zip(documents, encoded.encodings, strict=True):
            ends = [end for _, end in encoding.offsets[: sum(encoding.attention_mask) - 1]]
            firsts.append(torch.tensor([bisect_right(ends, start) for start in document.starts]))
        device = self.encoder.device
        index = nn.utils.rnn.pad_sequence(firsts, batch_first=True, padding_value=-1).to(device)
        pieces = self.encoder(**encoded.to(device)).last_hidden_state
        states = pieces.take_along_dim(index.clamp(min=0)[..., None], dim=1)
        return self.heads.dropout(states), index < 0
