"""The batched network against the equations of docs/models.md, written out for one sentence."""

import pytest
import torch

from absa_core.text.words import split_words

TEXT = "The fish soup was lovely, though we sat for far too long and then some more before it came"


def both_ways(lstm, x):
    return torch.cat([lstm.rightward(x)[0], lstm.leftward(x.flip(0))[0].flip(0)], dim=1)


@torch.no_grad()
def by_the_equations(model, term=None, topic=None):
    net = model.network

    def vector(word):
        rows = [row for row in model.vocabulary.pieces([word])[0].tolist() if row]
        return model.table[rows].sum(0) / len(rows) ** 0.5

    e = torch.stack([vector(word) for word in split_words(TEXT)[0]])
    c = e + net.context.project(both_ways(net.context.lstm, e))
    if term:
        gaps = [min((i - t for t in term), key=abs) for i in range(len(e))]
        v, d = e[term].mean(0), net.distance[[max(-16, min(16, gap)) + 16 for gap in gaps]]
    else:
        v, d = vector(topic), net.distance[-1]
    h = both_ways(net.lstm, c + net.aspect(v) + d)
    q = h[term].mean(0) if term else torch.zeros_like(h[0])
    keys, values = torch.tanh(net.from_word(h) + net.from_aspect(torch.cat([q, v]))).chunk(2, 1)
    alpha = net.score(keys)[:, 0].softmax(0)
    logits = (alpha @ net.classify(values))[: 3 if term else 4] / model.config.temperature
    return logits.softmax(0).tolist(), alpha.tolist()


@pytest.mark.parametrize(("number", "asked"), [(0, {"term": [1, 2]}), (1, {"topic": "service"})])
def test_batching_and_shared_work_change_no_result(analyzer, number, asked):
    batch = analyzer.analyze_many(["Bad soup.", TEXT, f"{TEXT} at last"], ["fish soup", "service"])
    result = batch[1].aspects[number]
    probabilities, attention = by_the_equations(analyzer.aspect_model, **asked)
    assert list(result.probabilities.values()) == pytest.approx(probabilities, abs=1e-5)
    assert [word.attention for word in result.words] == pytest.approx(attention, abs=1e-5)
