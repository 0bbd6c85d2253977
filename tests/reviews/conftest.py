import pytest

from absa_core.data.tables import Row
from absa_core.reviews.findings import Finding, Review
from absa_core.reviews.opinions import Opinions
from absa_core.reviews.passages import Passage


@pytest.fixture
def opinions_of():
    """From reviews such as "+bed -wifi 0room", with no model."""
    labels = {"+": "positive", "-": "negative", "0": "neutral"}

    def finding(said):
        label, passage = labels[said[0]], Passage(0, b"\0<", "")
        return Finding(said[1:], "term", None, label, {label: 1.0}, None, None, passage)

    def build(reviews):
        findings = [tuple(map(finding, review.split())) for review in reviews]
        rows = [Row(number, (review,)) for number, review in enumerate(reviews, start=1)]
        return Opinions.of(list(map(Review, rows, findings)), 0)

    return build
