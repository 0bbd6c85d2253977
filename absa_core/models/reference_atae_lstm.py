"""The reference ATAE-LSTM (after Wang et al. 2016), equation for equation."""

import torch
from torch import Tensor, nn

from absa_core.models.batch import Batch, Output
from absa_core.models.config import NOT_MENTIONED, Config
from absa_core.models.layers import MASKED, BiLSTM, RowDropout, WordTable, attend, positions


class ReferenceAtaeLstm(nn.Module):
    """The reference has `word_size=300`, `hidden_size=150` and `dropout=0`."""

    def __init__(self, config: Config, rows: int) -> None:
        super().__init__()
        size, states = config.word_size, 2 * config.hidden_size
        self.remove_stop_words = config.remove_stop_words
        self.is_absence = [label == NOT_MENTIONED for label in config.labels]
        self.lstm = BiLSTM(2 * size, config.hidden_size)
        self.dropout = RowDropout(config.dropout)
        self.Wh = nn.Linear(states, states, bias=False)
        self.Wv = nn.Linear(size, size, bias=False)
        self.w = nn.Linear(states + size, 1, bias=False)
        self.Wp = nn.Linear(states, states, bias=False)
        self.Wx = nn.Linear(states, states, bias=False)
        self.Ws = nn.Linear(states, len(config.labels))
        for weight in self.parameters():
            nn.init.uniform_(weight, -0.1, 0.1)
        self.table = WordTable(rows, size)

    def forward(self, batch: Batch) -> Output:
        vectors = self.table(batch.pieces)
        words = batch.words[:, batch.passages]  # [T, Q]
        v = _aspect_vectors(vectors, words, batch)  # [Q, size]
        places, N = self._words_to_read(words, batch)  # [T', Q] and [Q]
        e = nn.functional.embedding(words.gather(0, places), vectors)  # [T', Q, size]

        H = self.dropout(self.lstm(torch.cat([e, v.expand_as(e)], dim=2), N))  # [T', Q, states]
        # Wv v is the same at every word and cancels in the softmax: the aspect acts through H.
        M = torch.tanh(torch.cat([self.Wh(H), self.Wv(v).expand_as(e)], dim=2))  # [Wh H; Wv v]
        alpha = attend(self.w(M)[..., 0], N)  # α = softmax(w·M)
        r = (alpha[..., None] * H).sum(0)  # r = H α
        h_N = H[N - 1, torch.arange(len(N), device=N.device)]  # at each row's own last word
        h_star = torch.tanh(self.Wp(r) + self.Wx(h_N))  # h* = tanh(Wp r + Wx h_N)
        logits = self.Ws(h_star)

        # A term is in its text, so it cannot be "not mentioned".
        ruled_out = (batch.ends > batch.starts)[:, None] & N.new_tensor(self.is_absence).bool()
        attention = alpha.new_zeros(words.shape).scatter(0, places, alpha)  # back on the text
        return Output(logits.masked_fill(ruled_out, MASKED), attention)

    def _words_to_read(self, words: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Their positions, moved up to close the gaps, and how many each row has."""
        read = words > 0
        if self.remove_stop_words:
            content = read & ~batch.is_stop_word[words]
            read = torch.where(content.any(0), content, read)  # or there would be nothing to read
        counts = read.sum(0)
        return read.argsort(dim=0, descending=True, stable=True)[: int(counts.max())], counts


def _aspect_vectors(vectors: Tensor, words: Tensor, batch: Batch) -> Tensor:
    """v: the mean vector of a term's words, or of the words of a topic's name."""
    t = positions(words)
    own = torch.cat([words * ((batch.starts <= t) & (t < batch.ends)), batch.names])
    return nn.functional.embedding_bag(own.T, vectors, mode="mean", padding_idx=0)
