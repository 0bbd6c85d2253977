"""What a run leaves behind: its curve, its probe and its results."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from absa_core.results import Word

ID_FORMAT = "%Y%m%d-%H%M%S-%f"  # when it began, in UTC
State = Literal["running", "finished", "stopped", "failed"]


@dataclass(frozen=True)
class Point:
    """The loss on the labelled rows of the last few steps."""

    epoch: float  # how many are done
    loss: float
    seconds: float  # since the first step began


@dataclass(frozen=True)
class Glimpse:
    """The probe's verdict after an epoch; epoch 0 is before training."""

    epoch: int
    label: str
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Marks:
    """On the held-out rows, from 0 to 1."""

    accuracy: float
    macro_f1: float
    disagreeing: float | None  # the accuracy on texts whose aspects differ in their labels


@dataclass(frozen=True, kw_only=True)
class Result:
    epoch: int  # the one that was kept
    before: Marks | None  # None where the base model lacks some of the labels
    after: Marks
    baseline: float  # the accuracy of always giving the commonest label
    held_out: int  # rows
    disagreeing: int  # of those
    corrections_learned: int

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Result":
        marks: dict[str, Any] = {
            side: fields[side] and Marks(**fields[side]) for side in ("before", "after")
        }
        return cls(**fields | marks)

    @property
    def warning(self) -> str | None:
        if self.before and self.after.accuracy < self.before.accuracy:
            return "The new model is worse than the old one on the held-out rows."
        if self.after.accuracy <= self.baseline:
            return "The new model is no better than always giving the commonest label."
        return None

    def table(self) -> list[tuple[str, ...]]:
        """Before beside after, with a first row of headings."""
        sides = {"before": self.before, "after": self.after}
        known = {side: marks for side, marks in sides.items() if marks}
        measures = {"Accuracy": "accuracy", "Macro-F1": "macro_f1"}
        if self.disagreeing:
            measures[f"Accuracy where aspects disagree ({self.disagreeing:,} rows)"] = "disagreeing"
        return [
            (f"On {self.held_out:,} held-out rows", *known),
            *(
                (title, *(f"{getattr(marks, name):.1%}" for marks in known.values()))
                for title, name in measures.items()
            ),
            ("Majority baseline", *[f"{self.baseline:.1%}"] * len(known)),
        ]

    def __str__(self) -> str:
        before = f"before: {self.before.accuracy:.0%}; " if self.before else ""
        return (
            f"{self.after.accuracy:.0%} right on {self.held_out:,} held-out rows "
            f"({before}majority baseline: {self.baseline:.0%})."
        )


@dataclass(frozen=True, kw_only=True)
class Run:
    id: str
    name: str  # the one that its model was saved under; `runs.model_of` gives today's
    state: State = "running"
    problem: str = ""  # why it failed
    data: str = ""
    base: str = ""
    key: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)  # train, validation, test, corrections
    topics: tuple[str, ...] = ()  # the data's
    probe: dict[str, Any] = field(default_factory=dict)  # text, aspect, span, is_topic
    result: Result | None = None
    checksums: dict[str, str] = field(default_factory=dict)  # of its model's files
    points: tuple[Point, ...] = field(default=(), repr=False)
    epochs: tuple[dict[str, float], ...] = field(default=(), repr=False)  # as on a card
    glimpses: tuple[Glimpse, ...] = field(default=(), repr=False)

    @property
    def started(self) -> str:
        with suppress(ValueError):  # its folder may have been renamed
            began = datetime.strptime(self.id, ID_FORMAT).replace(tzinfo=UTC)
            return f"{began.astimezone():%d %b, %H:%M}"
        return self.id

    @property
    def progress(self) -> float:
        return min(1.0, self.points[-1].epoch / self.settings["epochs"]) if self.points else 0.0

    @property
    def summary(self) -> str:
        rows = self.rows
        corrections = f" and {rows['corrections']:,} corrected" if rows["corrections"] else ""
        return (
            f"{rows['train']:,} rows of {self.data}{corrections} to train on, "
            f"{rows['validation']:,} to validate on and {rows['test']:,} held out. "
            "No text is on two sides."
        )

    @property
    def outcome(self) -> str:
        """How a run has ended, in words."""
        if self.state == "failed":
            return f"The run failed. {self.problem}"
        if not self.result:
            return "Stopped before its first epoch ended, so there is no model."
        stopped = "Stopped. " * (self.state == "stopped")
        return f"{stopped}Kept epoch {self.result.epoch}: {self.result}"

    @property
    def remarks(self) -> list[str]:
        """What the user should know besides the outcome."""
        if not self.result:
            return []
        remarks = [self.result.warning] if self.result.warning else []
        if asked := self.rows["corrections"]:
            remarks.append(f"Corrections learned: {self.result.corrections_learned} of {asked}.")
        return remarks

    @property
    def status(self) -> str:
        """Where a running run has got to, in words."""
        if not self.points:
            return "Getting ready…"
        if self.progress == 1:
            return "Scoring and saving…"
        first, last, epochs = self.points[0], self.points[-1], self.settings["epochs"]
        where = f"Epoch {int(last.epoch) + 1} of {epochs}"
        if last.seconds - first.seconds < 1:
            return where
        left = (last.seconds - first.seconds) * (epochs - last.epoch) / (last.epoch - first.epoch)
        return f"{where}, " + (
            f"{left + 1:.0f} s left" if left < 90 else f"{left / 60:.0f} min left"
        )
