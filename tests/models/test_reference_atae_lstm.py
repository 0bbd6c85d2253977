import pytest
import torch

from absa_core.models.checkpoint import load_model, save_model
from absa_core.models.config import NOT_MENTIONED, POLARITIES, Config
from absa_core.models.model import Model
from absa_core.models.vocabulary import Vocabulary
from absa_core.training.scoring import alone

TEXT = "the wine list was not long"


def reference(labels=POLARITIES, **settings):
    torch.manual_seed(0)
    sizes = {"word_size": 6, "hidden_size": 4, "dropout": 0.0, "topics": ("food",)}
    config = Config(architecture="reference-atae-lstm", labels=labels, **sizes | settings)
    vocabulary = Vocabulary.of_words([*TEXT.split(), "food"])
    return Model.new(config, vocabulary, 5 * torch.randn(len(vocabulary), 6))


def judge(model, text, aspect):
    [result] = alone(model).analyze(text, [aspect]).aspects
    return result


@pytest.mark.parametrize("aspect", ["wine list", "food"])
@torch.no_grad()
def test_it_computes_the_papers_equations(aspect):
    model = reference()
    net = model.network
    e, own = (model.table[model.vocabulary.pieces(t.split())[:, 0]] for t in (TEXT, aspect))
    v = own.mean(0)
    x = torch.cat([e, v.repeat(len(e), 1)], dim=1)
    H = torch.cat([net.lstm.rightward(x)[0], net.lstm.leftward(x.flip(0))[0].flip(0)], dim=1).T
    M = torch.cat([net.Wh.weight @ H, (net.Wv.weight @ v)[:, None].repeat(1, len(e))]).tanh()
    alpha = (net.w.weight[0] @ M).softmax(0)
    h_star = (net.Wp.weight @ (H @ alpha) + net.Wx.weight @ H[:, -1]).tanh()

    result = judge(model, TEXT, aspect)
    wanted = net.Ws(h_star).softmax(0).tolist()
    assert list(result.probabilities.values()) == pytest.approx(wanted, abs=1e-6)
    assert [word.attention for word in result.words] == pytest.approx(alpha.tolist(), abs=1e-6)
    assert {word.contribution for word in result.words} == {None}


def test_weights_start_uniform_within_a_tenth():
    weights = dict(reference(hidden_size=30).network.named_parameters())
    del weights["table.weight"]
    every = torch.cat([weight.detach().flatten() for weight in weights.values()])
    assert every.abs().max() <= 0.1
    assert every.std().item() == pytest.approx(0.1 / 3**0.5, rel=0.05)


def test_stop_words_are_skipped_and_attention_stays_on_the_texts_words():
    removed = judge(reference(remove_stop_words=True), TEXT, "wine list")
    by_hand = judge(reference(), "wine list long", "wine list")
    assert removed.probabilities == pytest.approx(by_hand.probabilities, abs=1e-7)
    wanted = dict.fromkeys(TEXT.split(), 0) | {w.text: w.attention for w in by_hand.words}
    assert {w.text: w.attention for w in removed.words} == pytest.approx(wanted)


def test_a_passage_of_only_stop_words_is_read_whole():
    removed = judge(reference(remove_stop_words=True), "it was not", "it")
    assert removed.probabilities == judge(reference(), "it was not", "it").probabilities


def test_a_term_is_never_not_mentioned():
    model = reference((*POLARITIES, NOT_MENTIONED))
    model.network.Ws.bias.data[3] = 50
    assert judge(model, TEXT, "food").label == NOT_MENTIONED
    assert judge(model, TEXT, "wine").label in POLARITIES


def test_the_stop_word_setting_is_saved(tmp_path):
    save_model(reference(remove_stop_words=True), tmp_path / "model")
    assert judge(load_model(tmp_path / "model", "cpu"), TEXT, "wine").words[0].attention == 0
