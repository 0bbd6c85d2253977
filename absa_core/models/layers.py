"""The layers that the networks share. Tensors are time first: [T words, B rows, features]."""

import torch
from torch import Tensor, nn

from absa_core.models.batch import Batch

MASKED = -1e4  # a logit that softmax turns into exactly zero


class WordTable(nn.Module):
    """A word's vector is the sum of its pieces' vectors over the root of their count."""

    def __init__(self, rows: int, size: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(rows, size))  # filled by `Model.new` or a checkpoint

    def forward(self, pieces: Tensor) -> Tensor:  # [U, PIECES] -> [U, size]
        total = nn.functional.embedding_bag(pieces, self.weight, mode="sum", padding_idx=0)
        return total * (pieces > 0).sum(1, keepdim=True).clamp(min=1).rsqrt()


class RowDropout(nn.Dropout):
    """Drops the same features at every word of a row, which takes far fewer random numbers."""

    def forward(self, x: Tensor) -> Tensor:
        return x * super().forward(torch.ones_like(x[:1])) if self.training else x


class BiLSTM(nn.Module):
    """Two one-way LSTMs. The second reads each row reversed within its own length.

    Padding then comes last both ways and cannot reach a word's state, without the cost of packing.
    """

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(input_size, hidden_size)
        self.leftward = nn.LSTM(input_size, hidden_size)

    def forward(self, x: Tensor, lengths: Tensor) -> Tensor:  # [T, B, in] -> [T, B, 2 * hidden]
        steps, rows = x.shape[:2]
        mirrored = (lengths - 1 - positions(x)) % steps
        order = (mirrored * rows + torch.arange(rows, device=x.device)).flatten()

        def reverse(y: Tensor) -> Tensor:
            return y.flatten(0, 1).index_select(0, order).view(y.shape)

        return torch.cat([self.rightward(x)[0], reverse(self.leftward(reverse(x))[0])], dim=2)


class Context(nn.Module):
    """Each word's vector plus what a BiLSTM makes of its neighbours: c = e + Wc BiLSTM(e)."""

    def __init__(self, word_size: int, hidden_size: int, dropout: float) -> None:
        super().__init__()
        self.dropout = RowDropout(dropout)
        self.lstm = BiLSTM(word_size, hidden_size) if hidden_size else None
        self.project = nn.Linear(2 * hidden_size, word_size) if hidden_size else None

    def forward(self, vectors: Tensor, batch: Batch) -> Tensor:  # [U, size] -> [T, B, size]
        e = self.dropout(nn.functional.embedding(batch.words, vectors))
        if self.lstm is None or self.project is None:
            return e
        states = self.dropout(self.lstm(e, batch.lengths))
        return e.to(states.dtype) + self.project(states)


def positions(x: Tensor) -> Tensor:
    """[T, 1]: 0, 1, 2, ..."""
    return torch.arange(len(x), device=x.device)[:, None]


def attend(scores: Tensor, lengths: Tensor) -> Tensor:
    """[T, B] scores to weights that sum to one over each row's own words."""
    return scores.float().masked_fill(positions(scores) >= lengths, MASKED).softmax(0)
