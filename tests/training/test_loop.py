from itertools import takewhile

import numpy as np
import pytest
import torch
from torch import nn

from absa_core.errors import RunError
from absa_core.training.loop import Epoch, Measured, Schedule, Step, fit


class Signs:
    """Whether a point's first coordinate is positive."""

    def __init__(self, scale=1.0):
        torch.manual_seed(0)
        self.points = torch.randn(256, 64) * scale
        self.network = nn.Sequential(nn.Linear(64, 64), nn.Dropout(0.1), nn.Linear(64, 2))

    def batches(self, random):
        return np.split(random.permutation(256), 8)

    def loss(self, batch):
        logits, wanted = self.network(self.points[batch]), (self.points[batch, 0] > 0).long()
        right = (logits.argmax(1) == wanted).float().mean().item()
        return nn.functional.cross_entropy(logits, wanted), right

    def validate(self):
        loss, right = self.loss(np.arange(256))
        return Measured(loss.item(), right)


def test_events_tell_of_a_falling_loss():
    course = Signs()
    events = list(fit(course.network, course, Schedule(epochs=4, learning_rate=0.02)))
    assert [type(event) for event in events] == ([Step] * 8 + [Epoch]) * 4
    assert events[-2].progress == 1
    assert events[-1].validation_accuracy > 0.9
    assert events[-1].train_loss < events[8].train_loss / 2


@pytest.mark.parametrize("muon", [False, True])
def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path, muon):
    schedule, state = Schedule(epochs=3, learning_rate=0.02, muon=muon), tmp_path / "state"
    whole, broken, resumed = Signs(), Signs(), Signs()
    list(fit(whole.network, whole, schedule))
    list(takewhile(lambda e: e.epoch < 2, fit(broken.network, broken, schedule, resume=state)))
    assert next(iter(list(fit(resumed.network, resumed, schedule, resume=state)))).epoch == 2
    torch.testing.assert_close(resumed.network.state_dict(), whole.network.state_dict())


def test_a_diverging_loss_ends_the_run():
    course = Signs(scale=float("inf"))
    with pytest.raises(RunError, match="diverged"):
        list(fit(course.network, course, Schedule(epochs=1, learning_rate=0.02)))
