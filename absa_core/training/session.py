"""One job from its first step to its finished model, in memory."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np
import torch

from absa_core.data.examples import Example
from absa_core.models.catalogue import DEFAULTS, model_folder
from absa_core.models.checkpoint import load_model
from absa_core.models.config import NOT_MENTIONED
from absa_core.models.model import Model
from absa_core.results import Verdict
from absa_core.training.cards import card_for
from absa_core.training.course import RunCourse
from absa_core.training.job import Job
from absa_core.training.loop import Epoch, Schedule, fit, has_bfloat16
from absa_core.training.record import Glimpse, Marks, Point, Result
from absa_core.training.scoring import Scores, alone, score
from absa_core.training.settings import FINE_TUNE
from absa_core.training.student import student, with_topics
from absa_core.training.syllabus import Syllabus

POINTS, POINT_SECONDS = 150, 2.0  # a curve has about so many points, or one so often
CALIBRATION_ROWS = 50  # with fewer, the base's temperature is kept
TEMPERATURES = (0.8, 1.0, 1.2, 1.5, 1.8, 2.2, 2.7, 3.3, 4.0)


class Training:
    """Read `events` for as long as it should train, then call `finish`."""

    def __init__(self, job: Job, device: str | None = None) -> None:
        self.job = job
        self._base = load_model(model_folder(job.base), device)
        self.model = student(job, self._base)
        self._epochs: list[dict[str, float]] = []
        self._kept: tuple[tuple[float, ...], int, dict[str, torch.Tensor]] | None = None

    def events(self, should_stop: Callable[[], bool] = bool) -> Iterator[Point | Epoch | Glimpse]:
        recipe, course = self.job.recipe, self._course()
        assert recipe.epochs
        schedule = Schedule(
            epochs=recipe.epochs,
            learning_rate=recipe.learning_rate,
            shape=recipe.shape,
            weight_decay=recipe.weight_decay,
            clip=recipe.clip,
            rate_scales={"table": recipe.table_rate},
            bfloat16=has_bfloat16(self.model.device),
            seed=self.job.settings.seed,
        )
        yield self._glimpse(0)
        recent, whole = np.zeros(3), np.zeros(3)  # loss, right and count of labelled rows
        due = (0.0, 0.0)  # the progress or the time of the next point
        for event in fit(self.model.network, course, schedule):
            if isinstance(event, Epoch):
                loss, accuracy = (whole[:2] / whole[2]).tolist()
                whole[:] = 0
                event = replace(event, train_loss=loss, train_accuracy=accuracy)
                self._consider(event)
                yield event
                yield self._glimpse(event.epoch)
            else:
                whole += course.last
                recent = 0.9 * recent + course.last
                is_due = event.progress >= due[0] or time.monotonic() >= due[1]
                if is_due and recent[2]:
                    due = (min(1, event.progress + 1 / POINTS), time.monotonic() + POINT_SECONDS)
                    loss = float(recent[0] / recent[2])
                    yield Point(event.progress * recipe.epochs, loss, event.seconds)
            if should_stop():
                return

    def finish(self) -> tuple[Model, Result] | None:
        """The kept epoch's model, calibrated and scored; None if no epoch was completed."""
        if self._kept is None:
            return None
        job, (_, epoch, weights) = self.job, self._kept
        # Scores are those of the model as it is saved: in half precision.
        self.model.network.load_state_dict({name: w.half() for name, w in weights.items()})
        self.model.network.eval()
        model = self._calibrated()
        base = replace(self._base, config=with_topics(self._base.config, job))
        is_comparable = {each.label for each in job.split.test} <= set(base.config.labels)
        after, disagreeing = score(model, job.split.test), _disagreeing(job.split.test)
        result = Result(
            epoch=epoch,
            before=_marks(score(base, job.split.test), disagreeing) if is_comparable else None,
            after=_marks(after, disagreeing),
            baseline=after.baseline,
            held_out=after.count,
            disagreeing=len(disagreeing),
            corrections_learned=self._corrections_learned(),
        )
        return replace(model, card=card_for(job, self._base.card, result, self._epochs)), result

    def _course(self) -> RunCourse:
        base, config = self._base, self.model.config
        shares_labels = bool(set(base.config.labels) & set(config.labels))
        teacher = base if self.job.settings.preset == FINE_TUNE and shares_labels else None
        finder = None
        if teacher and config.role == "aspect" and base.config.judges_terms:
            finder = load_model(model_folder(DEFAULTS["finder"]), base.device)
        syllabus = Syllabus(self.job, config, teacher, finder)
        return RunCourse(self.job, self.model, syllabus, teacher)

    def _consider(self, epoch: Epoch) -> None:
        """An epoch that has learned more of the corrections beats one that validates better."""
        self._epochs.append({name: round(value, 4) for name, value in asdict(epoch).items()})
        merit = (self._corrections_learned(), epoch.validation_accuracy, -epoch.validation_loss)
        if self._kept is None or self.job.recipe.keeps_last or merit > self._kept[0]:
            weights = {name: w.clone() for name, w in self.model.network.state_dict().items()}
            self._kept = (merit, epoch.epoch, weights)

    def _corrections_learned(self) -> int:
        if not self.job.corrections:
            return 0
        return sum(each.is_right for each in score(self.model, self.job.corrections).predictions)

    def _calibrated(self) -> Model:
        def at(temperature: float) -> Model:
            return replace(self.model, config=replace(self.model.config, temperature=temperature))

        rows = self.job.split.validation
        if len(rows) < CALIBRATION_ROWS:
            is_tuned = self.job.settings.preset == FINE_TUNE
            return at(self._base.config.temperature if is_tuned else 1.0)
        some = rows[:: len(rows) // 500 + 1]
        return min(map(at, TEMPERATURES), key=lambda model: score(model, some).loss)

    def _glimpse(self, epoch: int) -> Glimpse:
        probe, config = self.job.probe, self.model.config
        verdict: Verdict
        if probe.aspect is None:
            verdict = alone(self.model).analyze_many([probe.text], [])[0].overall
        else:
            as_topic = probe.is_topic or not config.judges_terms
            asked = replace(config, topics=(probe.aspect,), synonyms={})
            [analysis] = alone(replace(self.model, config=asked)).analyze_many(
                [probe.text],
                aspects=[] if as_topic else [probe.span or probe.aspect],
                topics=[probe.aspect] if as_topic else None,
            )
            verdict = min(analysis.aspects, key=lambda each: each.label == NOT_MENTIONED)
        return Glimpse(epoch, verdict.label, verdict.words[:100])


def _disagreeing(examples: Sequence[Example]) -> list[int]:
    """The rows of texts that have different labels for different aspects."""
    labels = defaultdict(set)
    for each in examples:
        if each.aspect is not None and each.label != NOT_MENTIONED:
            labels[each.text].add(each.label)
    return [number for number, each in enumerate(examples) if len(labels[each.text]) > 1]


def _marks(scores: Scores, disagreeing: list[int]) -> Marks:
    right = sum(scores.predictions[number].is_right for number in disagreeing)
    return Marks(
        scores.accuracy, scores.macro_f1, right / len(disagreeing) if disagreeing else None
    )
