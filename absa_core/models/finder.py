"""The aspect finder: tags each word as outside a term, beginning one, or inside one."""

from collections.abc import Sequence

from torch import nn

from absa_core.models.batch import Batch, Output
from absa_core.models.config import Config
from absa_core.models.layers import BiLSTM, Context, RowDropout, WordTable
from absa_core.text.document import Range

TAGS = ("outside", "begin", "inside")
OUTSIDE, BEGIN, INSIDE = range(3)


class Finder(nn.Module):
    def __init__(self, config: Config, rows: int) -> None:
        super().__init__()
        self.table = WordTable(rows, config.word_size)
        self.context = Context(config.word_size, config.context_size, config.dropout)
        self.lstm = BiLSTM(config.word_size, config.hidden_size)
        self.dropout = RowDropout(config.dropout)
        self.classify = nn.Linear(2 * config.hidden_size, len(TAGS))

    def forward(self, batch: Batch) -> Output:
        x = self.context(self.table(batch.pieces), batch)
        logits = self.classify(self.dropout(self.lstm(x, batch.lengths)))  # [T, B, tags]
        return Output(logits.float()[:, batch.passages])


def tagged_ranges(tags: Sequence[int]) -> list[Range]:
    ranges: list[Range] = []
    for position, tag in enumerate(tags):
        if tag == INSIDE and ranges and ranges[-1][1] == position:
            ranges[-1] = (ranges[-1][0], position + 1)
        elif tag != OUTSIDE:
            ranges.append((position, position + 1))
    return ranges
