from random import Random

from hypothesis import given
from hypothesis import strategies as st

from recipes import rewrites, written_sentences
from recipes.labels import Line, Target, sentence_key, to_line

LAMB = Line(["the", "lamb", "chops", "were", "n't", "tender", "."], "gold")
LAMB.terms = [Target([0, -5, -5], evidence=[(5, 1.0)], start=1, end=3)]


def pointed_at(line):
    return [
        (line.words[term.start : term.end], [line.words[i] for i, _ in term.evidence], term.label)
        for term in line.terms
    ]


@given(st.integers())
def test_an_opinion_moves_to_the_next_sentence_with_its_label(seed):
    [line] = rewrites.opinion_in_next_sentence([LAMB], Random(seed))
    assert " ".join(line.words).endswith("lamb chops . they were n't tender .")
    assert pointed_at(line) == pointed_at(LAMB)


@given(st.integers())
def test_joined_sentences_keep_their_labels(seed):
    [line] = rewrites.joined([LAMB], [LAMB], Random(seed), 1)
    assert len(line.terms) > 1
    assert pointed_at(line) == pointed_at(LAMB) * len(line.terms)


@given(st.integers())
def test_noise_leaves_labels_on_their_words(seed):
    [((lamb, chops), [tender], label)] = pointed_at(rewrites.noisy(LAMB, Random(seed)))
    for typed, meant in ((lamb, "lamb"), (chops, "chops"), (tender, "tender")):
        assert len(set(meant) - set(typed)) <= 1
    assert label == 0


def test_no_development_sentence_is_trained_on():
    development, training = written_sentences.development(), written_sentences.training()
    assert all(to_line(record).words for record in development + training)
    held_out = {sentence_key(record["text"]) for record in development}
    assert len(held_out) > 400
    assert not held_out & {sentence_key(record["text"]) for record in training}
