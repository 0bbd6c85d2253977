"""Faults of common implementations, which none of the attention networks may have."""

import numpy as np
import pytest
import torch

from absa_core.models.batch import Question, Questions
from absa_core.models.config import POLARITIES, Config
from absa_core.models.model import Model
from absa_core.models.vocabulary import Vocabulary
from absa_core.training.loop import Measured, Schedule, fit

TEXTS = ["the soup was cold", "soup", "our waiter was not rude but the wine list was far too short"]
PASSAGES = [text.split() for text in TEXTS]
TERMS = [(1, 2), (0, 1), (7, 9)]
NETWORKS = {
    "default": {"architecture": "atae-lstm"},
    "reference": {"architecture": "reference-atae-lstm"},
    "reference without stop words": {
        "architecture": "reference-atae-lstm",
        "remove_stop_words": True,
    },
    "bilstm": {"architecture": "bilstm"},
    "reference bilstm": {"architecture": "bilstm", "context_size": 0},
}


@pytest.fixture(params=NETWORKS)
def model(request):
    torch.manual_seed(0)
    sizes = {"word_size": 12, "context_size": 5, "hidden_size": 7, "dropout": 0.0}
    config = Config(labels=POLARITIES, **sizes | NETWORKS[request.param])
    vocabulary = Vocabulary.of_words(" ".join(TEXTS).split())
    return Model.new(config, vocabulary, torch.randn(len(vocabulary), 12))


def batch_of(model, rows):
    asked = [Question(i, *TERMS[row]) for i, row in enumerate(rows)]
    questions = Questions(model.vocabulary, [PASSAGES[row] for row in rows], asked)
    return questions.batch(np.arange(len(rows)), model.device)


def run(model, rows):
    with torch.no_grad():
        return model.network(batch_of(model, rows))


def test_padding_gets_no_attention(model):
    attention = run(model, [0, 1, 2]).attention
    for column, words in enumerate(PASSAGES):
        assert not attention[len(words) :, column].any()
        assert attention[: len(words), column].sum() == pytest.approx(1)


def test_padding_reaches_neither_the_states_nor_the_last_state(model):
    alone, padded = run(model, [0]), run(model, [0, 2])
    torch.testing.assert_close(padded.logits[0], alone.logits[0])
    torch.testing.assert_close(padded.attention[:4, 0], alone.attention[:, 0])


def test_rows_of_a_batch_do_not_mix(model):
    logits = run(model, [0, 1, 2]).logits
    torch.testing.assert_close(run(model, [2, 0, 1]).logits, logits[[2, 0, 1]])
    assert not torch.allclose(logits[0], logits[2])


@pytest.mark.parametrize("size", [1, 4, 129])  # 4 is also the number of words
def test_any_batch_size_gives_the_same_answer(model, size):
    torch.testing.assert_close(
        run(model, [0] * size).logits, run(model, [0]).logits.repeat(size, 1)
    )


def test_training_moves_every_weight_and_attention_is_no_plain_mean(model):
    class Course:
        def batches(self, random):
            return [np.arange(3)] * 30

        def loss(self, batch):
            logits = model.network(batch_of(model, batch)).logits
            return torch.nn.functional.cross_entropy(logits, torch.tensor(batch)), 0.0

        def validate(self):
            return Measured(0, 0)

    before = {name: weight.clone() for name, weight in model.network.state_dict().items()}
    list(fit(model.network, Course(), Schedule(epochs=1, learning_rate=0.03, weight_decay=0)))

    after = model.network.state_dict()
    still = {name for name in before if torch.equal(before[name], after[name])}
    assert still <= {"Wv.weight"}  # it cancels in the reference's softmax
    attention = run(model, [2]).attention[:, 0]
    assert attention.max() > 1.05 * attention[attention > 0].min()
