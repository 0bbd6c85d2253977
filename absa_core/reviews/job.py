"""Judging a table in the background, so that a page stays free to draw."""

from collections import Counter
from dataclasses import replace
from threading import Event, Thread

from absa_core.data.tables import Row, Table
from absa_core.errors import AbsaError, RunError
from absa_core.models.cores import divide_cores
from absa_core.reviews.findings import NOT_REACHED, Review
from absa_core.reviews.inquiry import Inquiry
from absa_core.reviews.opinions import Opinions


class Job:
    """It starts at once. A stopped job keeps what it has, and `resume` goes on from there."""

    def __init__(self, table: Table, text: int, inquiry: Inquiry) -> None:
        self.table, self.text, self.inquiry = table, text, inquiry
        self.rows: list[Row] = []  # empty until the whole file has been read
        self.notes: Counter[str | None] = Counter()
        self._reviews: list[Review] = []
        self._outcome: Opinions | AbsaError = _failure()
        self._stop, self._thread = Event(), Thread()
        self.stop = self._stop.set  # whoever holds this does not keep the job's results alive
        self.resume()

    @property
    def done(self) -> int:
        return len(self._reviews)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def resume(self) -> None:
        if not self.running:
            self._stop.clear()
            self._thread = Thread(target=self._run, daemon=True)
            self._thread.start()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def opinions(self) -> Opinions:
        """Waits for the end or the stop. Every row has its review, reached or not."""
        self.wait()
        if isinstance(self._outcome, AbsaError):
            raise self._outcome
        return self._outcome

    def _run(self) -> None:
        self._outcome = _failure()  # which stands if this thread dies
        try:
            rows = self.rows = self.rows or list(self.table.rows())
            self.table = replace(self.table, rows=rows.__iter__)
            left = rows[self.done :]
            for review in self.inquiry.reviews(
                left, self.text, passages=True, workers=divide_cores()
            ):
                self._reviews.append(review)
                if self._stop.is_set():
                    break
            every = self._reviews + [Review(row, note=NOT_REACHED) for row in rows[self.done :]]
            self.notes = Counter(review.note for review in every)
            self._outcome = Opinions.of(every, self.text)
        except AbsaError as error:
            self._outcome = error


def _failure() -> RunError:
    return RunError("The analysis broke off. The terminal that runs the app shows why.")
