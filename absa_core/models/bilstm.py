"""The BiLSTM with attention: one label for a passage."""

import torch
from torch import nn

from absa_core.models.batch import Batch, Output
from absa_core.models.config import Config
from absa_core.models.layers import BiLSTM, Context, RowDropout, WordTable, attend


class AttentionBiLstm(nn.Module):
    """With `context_size=0` this is the reference model, equation for equation."""

    def __init__(self, config: Config, rows: int) -> None:
        super().__init__()
        states = 2 * config.hidden_size
        self.table = WordTable(rows, config.word_size)
        self.context = Context(config.word_size, config.context_size, config.dropout)
        self.lstm = BiLSTM(config.word_size, config.hidden_size)
        self.dropout = RowDropout(config.dropout)
        self.project = nn.Linear(states, states, bias=False)  # W
        self.score = nn.Linear(states, 1, bias=False)  # w
        self.classify = nn.Linear(states, len(config.labels))

    def forward(self, batch: Batch) -> Output:
        x = self.context(self.table(batch.pieces), batch)
        h = self.dropout(self.lstm(x, batch.lengths))  # [T, B, 2 * hidden]
        u = torch.tanh(self.project(h))  # u = tanh(H W)
        attention = attend(self.score(u)[..., 0], batch.lengths)  # α = softmax(u·w)
        # The linear layer on Σ α h, applied word by word: the same logits, split among the words.
        shares = (attention[..., None] * self.classify(h))[:, batch.passages]
        return Output(shares.sum(0), attention[:, batch.passages], shares)
