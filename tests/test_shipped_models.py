"""The shipped models on the public test sets. Each floor is a point under what they reached."""

import pytest

from recipes.measures import FIGURES

FLOORS = {}
CEILINGS = {}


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
