from dataclasses import replace
from math import log

import pytest

from absa_core.data.examples import Example
from absa_core.errors import DataError, ModelError
from absa_core.training.scorable import scorable
from absa_core.training.scoring import Prediction, Scores, score

TEXT = "The pasta was divine but our waiter was rude"


def test_the_measures_of_known_predictions():
    pairs = [("a", "a", 0.9)] * 3 + [("a", "b", 0.6), ("b", "b", 0.9), ("b", "c", 0.8)]
    scores = Scores.of(Prediction(Example("x", gold), said, p, 1 - p) for gold, said, p in pairs)
    assert (scores.count, scores.majority) == (6, "a")
    assert (scores.accuracy, scores.baseline, scores.loss) == pytest.approx((4 / 6, 4 / 6, 1 / 6))
    assert scores.macro_f1 == pytest.approx((6 / 7 + 1 / 2) / 2)
    assert scores.interval == pytest.approx((0.3, 0.9032), abs=1e-4)
    assert scores.confusion == {"a": {"a": 3, "b": 1, "c": 0}, "b": {"a": 0, "b": 1, "c": 1}}
    assert [mistake.label for mistake in scores.mistakes()] == ["c", "b"]


def test_each_kind_of_example_gets_what_a_user_would(analyzer):
    about_food = "The food was divine"
    asked = {
        Example(TEXT, "positive", "pasta", (4, 9)): analyzer.analyze(TEXT, [(4, 9)]),
        Example(TEXT, "negative", "staff"): analyzer.analyze(TEXT, topics=["service"]),
        Example(about_food, "positive", "food", is_topic=True): analyzer.analyze(
            about_food, topics=["food"]
        ),
        Example(about_food, "positive", "food"): analyzer.analyze(about_food, ["food"]),
        Example(TEXT, "positive", "Waiters"): analyzer.analyze(TEXT, ["waiter"]),
    }
    predictions = score(analyzer.aspect_model, list(asked)).predictions
    for prediction, (example, analysis) in zip(predictions, asked.items(), strict=True):
        [result] = analysis.aspects
        assert prediction.example == example
        assert (prediction.label, prediction.span) == (result.label, result.span)
        assert prediction.loss == pytest.approx(-log(result.probabilities[example.label]), abs=1e-3)


def test_a_whole_text_gets_the_overall_verdict(analyzer):
    examples = [Example("I loved it.", "positive"), Example("Очень вкусно", "positive")]
    loved, unread = score(analyzer.overall_model, examples).predictions
    assert loved.confidence == pytest.approx(analyzer.analyze("I loved it.").overall.confidence)
    assert (loved.is_right, unread.label) == (True, "unknown")


def test_the_surest_mention_speaks(analyzer):
    text = "We ordered the soup. The soup was absolutely disgusting. Then we paid for the soup."
    surest = max(analyzer.analyze(text, ["soup"]).aspects, key=lambda result: result.confidence)
    [prediction] = score(analyzer.aspect_model, [Example(text, "negative", "soup")]).predictions
    assert (prediction.label, prediction.span) == (surest.label, surest.span)


def test_not_mentioned_is_wrong_unless_it_is_the_label(analyzer):
    examples = [
        Example(TEXT, label, topic, is_topic=True)
        for topic in ("battery", "legroom")  # one that the model has, and one that it lacks
        for label in ("positive", "not_mentioned")
    ]
    scores = score(analyzer.aspect_model, examples)
    assert [each.is_right for each in scores.predictions] == [False, True, False, True]
    assert scores.predictions[3].loss == 0
    assert scores.loss < 20


def test_conflict_and_unknown_topics_are_left_out_and_counted(analyzer):
    kept = [Example(TEXT, "positive", "pasta"), Example(TEXT, "not_mentioned", "wifi")]
    others = [
        Example(TEXT, "conflict", "food", is_topic=True),
        Example(TEXT, "neutral", "miscellaneous", is_topic=True),
        Example(TEXT, "neutral", "miscellaneous"),
    ]
    assert scorable(analyzer.aspect_model.config, kept + others) == (
        kept,
        {
            "labelled conflict, which the model lacks": 1,
            "about topics that the model lacks (miscellaneous)": 2,
        },
    )
    with_conflict = replace(analyzer.aspect_model.config, labels=("negative", "conflict"))
    assert scorable(with_conflict, others[:1]) == (others[:1], {})


@pytest.mark.parametrize(
    ("role", "example", "reason"),
    [
        ("aspect", Example(TEXT, "5", "pasta"), "labels that the model lacks: 5.*are negative"),
        ("overall", Example(TEXT, "LOC"), "labels that the model lacks: LOC"),
        ("aspect", Example(TEXT, "positive"), "needs an aspect column"),
        ("overall", Example(TEXT, "positive", "pasta"), "this model labels whole texts"),
        ("aspect", Example(TEXT, "positive", "legroom"), r"Nothing is left.*\(legroom\)"),
        ("finder", Example(TEXT, "positive", "pasta"), "gives no labels"),
    ],
)
def test_data_that_does_not_fit_is_refused_with_the_reason(analyzer, role, example, reason):
    with pytest.raises((DataError, ModelError), match=reason):
        scorable(getattr(analyzer, f"{role}_model").config, [example])
