"""The shipped models on the public test sets. Each floor is a point under what they reached."""

import pytest

from recipes.measures import FIGURES

FLOORS = {
    ("Rest14", "accuracy"): 82.8,
    ("Lap14", "accuracy"): 77.5,
    ("MAMS", "accuracy"): 80.2,
    ("ARTS restaurant", "accuracy on all variants"): 69.0,
    ("ARTS laptop", "accuracy on all variants"): 58.1,
    ("MEMD Hotel", "accuracy"): 97.1,
    ("MEMD Clothing", "accuracy"): 93.3,
    ("Rest14 topics", "accuracy"): 85.2,
    ("Rest14 topics", "detection F1"): 91.1,
    ("Rest14", "opinion hit"): 92.1,
    ("Lap14", "opinion hit"): 92.8,
    ("Rest14 sentences", "accuracy"): 83.5,
    ("Rest14", "finder F1"): 84.1,
    ("Lap14", "finder F1"): 80.2,
}
CEILINGS = {
    ("Rest14", "calibration error"): 5.6,
    ("Lap14", "calibration error"): 8.0,
    ("Rest14", "accuracy lost to a typo"): 2.1,
    ("Lap14", "accuracy lost to a typo"): 2.1,
}


@pytest.fixture(scope="module")
def measured(analyzer, public_data):
    return {(f.test, f.measure): f.value for each in FIGURES.values() for f in each(analyzer)}


@pytest.mark.parametrize(("figure", "floor"), FLOORS.items(), ids=map(" ".join, FLOORS))
def test_a_score_holds(measured, figure, floor):
    assert 100 * measured[figure] >= floor


@pytest.mark.parametrize(("figure", "ceiling"), CEILINGS.items(), ids=map(" ".join, CEILINGS))
def test_an_error_stays_small(measured, figure, ceiling):
    assert 100 * measured[figure] <= ceiling


def test_the_cards_tell_the_truth(measured, analyzer):
    models = (analyzer.aspect_model, analyzer.overall_model, analyzer.finder_model)
    stated = {(f.test, f.measure): f.value for model in models for f in model.card.figures}
    assert stated == pytest.approx(measured, abs=0.005)
