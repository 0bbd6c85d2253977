from threading import Event

import pytest

from absa_core.data.tables import read_table
from absa_core.errors import DataError
from absa_core.reviews.findings import NOT_REACHED
from absa_core.reviews.inquiry import Inquiry
from absa_core.reviews.job import Job


def test_a_stopped_job_accounts_for_every_row_and_can_go_on(analyzer, monkeypatch):
    inquiry, stopped, real = Inquiry(analyzer, ("soup",)), Event(), analyzer.analyze_many
    monkeypatch.setattr(analyzer, "analyze_many", lambda *a: stopped.wait() and real(*a))
    job = Job(read_table(b"review\n" + b"Great soup.\n" * 50), 0, inquiry)
    job.stop()
    stopped.set()
    assert len(job.opinions().reviews) == 50
    assert job.notes[NOT_REACHED] == 50 - job.done > 0
    assert job.opinions().chosen.sum() == job.done  # the rest would dilute every share
    job.resume()
    assert [review.row.number for review in job.opinions().reviews] == list(range(2, 52))
    assert job.opinions().tallies[0].positive == 50


def test_a_late_ragged_row_is_found_before_any_review_is_judged(analyzer):
    table = read_table(b"id,review\n" + b"1,Great soup.\n" * 300 + b"2,Hot, tasty\n")
    job = Job(table, 1, Inquiry(analyzer))
    with pytest.raises(DataError, match="Line 302"):
        job.opinions()
    assert job.done == 0
