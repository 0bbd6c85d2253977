"""The default aspect model: ATAE-LSTM with positions, a context layer and an outermost sum."""

import torch
from torch import Tensor, nn

from absa_core.models.batch import Batch, Output
from absa_core.models.config import NOT_MENTIONED, Config
from absa_core.models.layers import (
    MASKED,
    BiLSTM,
    Context,
    RowDropout,
    WordTable,
    attend,
    positions,
)

REACH = 16  # distances to the aspect are clipped here
ATTENTION_SIZE = 64
VALUE_SIZE = 64


class AtaeLstm(nn.Module):
    term_mask: Tensor

    def __init__(self, config: Config, rows: int) -> None:
        super().__init__()
        size, states = config.word_size, 2 * config.hidden_size
        self.table = WordTable(rows, size)
        self.context = Context(size, config.context_size, config.dropout)
        self.aspect = nn.Linear(size, size)
        self.distance = nn.Parameter(0.3 * torch.randn(2 * REACH + 2, size))  # the last: a topic
        self.lstm = BiLSTM(size, config.hidden_size)
        self.dropout = RowDropout(config.dropout)
        self.from_word = nn.Linear(states, ATTENTION_SIZE + VALUE_SIZE, bias=False)  # Wh, Wp
        self.from_aspect = nn.Linear(states + size, ATTENTION_SIZE + VALUE_SIZE)  # Wa, Wx
        self.score = nn.Linear(ATTENTION_SIZE, 1, bias=False)  # w
        self.classify = nn.Linear(VALUE_SIZE, len(config.labels))  # Ws
        mask = torch.tensor([MASKED * (label == NOT_MENTIONED) for label in config.labels])
        self.register_buffer("term_mask", mask, persistent=False)

    def forward(self, batch: Batch) -> Output:
        vectors = self.table(batch.pieces)
        # The context does not depend on the aspect, so a passage is read once for all of them.
        c = self.context(vectors, batch).index_select(1, batch.passages)  # [T, Q, size]
        lengths = batch.lengths[batch.passages]
        is_term = batch.ends > batch.starts

        t = positions(c)
        offset = (t - batch.starts).clamp(max=0) + (t - batch.ends + 1).clamp(min=0)  # [T, Q]
        distance = torch.where(is_term, offset.clamp(-REACH, REACH) + REACH, 2 * REACH + 1)

        # The aspect's words, as rows of [T * Q] and as a bag for each question.
        question, step = (distance == REACH).T.nonzero(as_tuple=True)
        count = (batch.ends - batch.starts + (batch.names > 0).sum(0))[:, None]
        words = vectors[batch.words[step, batch.passages[question]]]
        v = vectors[batch.names].sum(0).index_add(0, question, words) / count  # [Q, size]

        # x = c + Wv v + d: the same as joining the three and mapping them linearly.
        x = c + self.aspect(v) + nn.functional.embedding(distance, self.distance.to(c.dtype))
        h = self.dropout(self.lstm(x, lengths))  # [T, Q, 2 * hidden]
        q = torch.zeros_like(h[0]).index_add(0, question, h[step, question]) / count

        mixed = torch.tanh(self.from_word(h) + self.from_aspect(torch.cat([q, v], dim=1)))
        keys, values = mixed.split([ATTENTION_SIZE, VALUE_SIZE], dim=2)
        attention = attend(
            self.score(keys)[..., 0], lengths
        )  # α = softmax(w·tanh(Wh h + Wa [q;v]))
        shares = attention[..., None] * self.classify(values)  # α Ws tanh(Wp h + Wx [q;v])
        return Output(shares.sum(0) + is_term[:, None] * self.term_mask, attention, shares)
