"""The one training loop. It yields events, and whoever reads them draws, saves or stops."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from absa_core.errors import RunError


@dataclass(frozen=True, kw_only=True)
class Schedule:
    epochs: int
    learning_rate: float
    rate_scales: dict[str, float] = field(default_factory=dict)  # by top-level layer, for AdamW
    shape: Literal["cycle", "constant"] = "cycle"  # a cycle warms up, then falls to zero
    weight_decay: float = 0.01
    clip: float | None = 2.0
    muon: bool = False  # orthogonalised updates for the hidden matrices; AdamW for the rest
    bfloat16: bool = False  # both are quick only where `has_bfloat16` says so
    seed: int = 0


class Measured(NamedTuple):
    loss: float
    accuracy: float


class Course(Protocol):
    """What is learned. A batch is an array with one index for each example."""

    def batches(self, random: np.random.Generator) -> list[np.ndarray]:
        """One epoch."""

    def loss(self, batch: np.ndarray) -> tuple[Tensor, float]:
        """Runs the network: the mean loss, and the share of examples that it got right."""

    def validate(self) -> Measured: ...


@dataclass(frozen=True)
class Step:
    epoch: int  # from 1
    progress: float  # of the whole run, from 0 to 1
    loss: float
    examples: int  # in this step
    seconds: float  # since this call began


@dataclass(frozen=True)
class Epoch:
    epoch: int
    train_loss: float
    train_accuracy: float
    validation_loss: float
    validation_accuracy: float
    seconds: float  # of this epoch


def fit(
    network: nn.Module, course: Course, schedule: Schedule, *, resume: Path | None = None
) -> Iterator[Step | Epoch]:
    """Trains the parameters that require gradients, in place. To stop, stop reading.

    At an `Epoch` the network is in evaluation mode, with that epoch's weights. With `resume`,
    the state is written to that file after each epoch, and a later call goes on from it.
    """
    optimisers = _optimisers(network, schedule)
    done = _restore(resume, network, optimisers) if resume and resume.exists() else 0
    device = next(network.parameters()).device.type
    began = time.perf_counter()
    try:
        for epoch in range(done + 1, schedule.epochs + 1):
            epoch_began = time.perf_counter()
            random = np.random.default_rng([schedule.seed, epoch])
            torch.manual_seed(int(random.integers(2**31)))
            batches = course.batches(random)
            totals = np.zeros(3)  # loss, right, examples
            network.train()
            for number, batch in enumerate(batches, 1):
                progress = (epoch - 1 + number / len(batches)) / schedule.epochs
                with torch.autocast(device, torch.bfloat16, enabled=schedule.bfloat16):
                    loss, right = course.loss(batch)
                value = loss.item()
                if not math.isfinite(value):
                    raise RunError("The loss diverged. Try a lower learning rate.")
                loss.backward()
                if schedule.clip:
                    nn.utils.clip_grad_norm_(network.parameters(), schedule.clip)
                rate = _rate(schedule, progress - 0.5 / len(batches) / schedule.epochs)
                for optimiser in optimisers:
                    for group in optimiser.param_groups:
                        group["lr"] = rate * group.get("scale", 1.0)
                    optimiser.step()
                    optimiser.zero_grad()
                totals += np.array([value, right, 1]) * len(batch)
                yield Step(epoch, progress, value, len(batch), time.perf_counter() - began)
            network.eval()
            with torch.no_grad():
                validation = course.validate()
            if resume:
                _store(resume, network, optimisers, epoch)
            train = Measured(*(totals[:2] / totals[2]).tolist())
            yield Epoch(epoch, *train, *validation, time.perf_counter() - epoch_began)
    finally:
        network.eval()


def has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware has it. Emulated, it is some 30 times slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))


def _rate(schedule: Schedule, progress: float) -> float:
    if schedule.shape == "constant":
        return schedule.learning_rate
    warm_up = 0.05
    return schedule.learning_rate * min(progress / warm_up, (1 - progress) / (1 - warm_up))


def _optimisers(network: nn.Module, schedule: Schedule) -> list[torch.optim.Optimizer]:
    hidden: list[Tensor] = []
    others: dict[tuple[float, float], list[Tensor]] = {}  # by scale and decay
    decay = schedule.weight_decay
    for name, weight in network.named_parameters():
        if not weight.requires_grad:
            continue
        scale = schedule.rate_scales.get(name.partition(".")[0], 1.0)
        if name == "table.weight":  # decay would wipe out the words that training seldom sees
            others.setdefault((scale, 0.0), []).append(weight)
        elif schedule.muon and weight.ndim == 2 and min(weight.shape) >= 64:
            hidden.append(weight)
        else:
            others.setdefault((scale, decay), []).append(weight)
    groups = [{"params": w, "scale": s, "weight_decay": d} for (s, d), w in others.items()]
    optimisers: list[torch.optim.Optimizer] = [torch.optim.AdamW(groups, fused=True)]
    if hidden:
        optimisers.append(
            torch.optim.Muon(hidden, weight_decay=decay, adjust_lr_fn="match_rms_adamw")
        )
    return optimisers


def _store(
    path: Path, network: nn.Module, optimisers: list[torch.optim.Optimizer], epoch: int
) -> None:
    tensors = {f"network/{name}": w.clone() for name, w in network.state_dict().items()}
    for number, optimiser in enumerate(optimisers):
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{number}/{index}/{name}": value for name, value in state.items()}
    partial = path.with_suffix(".partial")
    save_file(tensors | {"epoch": torch.tensor(epoch)}, partial)
    partial.replace(path)


def _restore(path: Path, network: nn.Module, optimisers: list[torch.optim.Optimizer]) -> int:
    tensors = load_file(path)
    network.load_state_dict({name: tensors[f"network/{name}"] for name in network.state_dict()})
    for number, optimiser in enumerate(optimisers):
        saved = optimiser.state_dict()
        for key, value in tensors.items():
            if key.startswith(f"{number}/"):
                _, index, name = key.split("/")
                saved["state"].setdefault(int(index), {})[name] = value
        optimiser.load_state_dict(saved)
    return int(tensors["epoch"])
