import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.intervals import wilson


@pytest.mark.parametrize(
    ("successes", "count", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718)), (0, 0, (0, 1))],
)
def test_known_intervals(successes, count, interval):
    assert wilson(successes, count) == pytest.approx(interval, abs=1e-4)


@given(st.integers(0, 10**6), st.integers(1, 10**6))
def test_the_interval_holds_the_share(some, others):
    for successes in (some, others, some + others):
        low, high = wilson(successes, some + others)
        assert 0 <= low <= successes / (some + others) <= high <= 1
