"""Aspect-based sentiment with small attention LSTMs. Start with `load`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from absa_core.errors import AbsaError
from absa_core.results import Analysis, AspectResult, Verdict, Word

if TYPE_CHECKING:
    from absa_core.analyzer import Analyzer, load
    from absa_core.reviews.frames import analyze_table
    from absa_core.training.evaluation import evaluate
    from absa_core.training.foreground import train

__all__ = [
    "AbsaError",
    "Analysis",
    "Analyzer",
    "AspectResult",
    "Verdict",
    "Word",
    "analyze_table",
    "evaluate",
    "load",
    "train",
]

# These import torch, which `absa --help` must not wait for.
_LAZY = {
    "Analyzer": "analyzer",
    "load": "analyzer",
    "analyze_table": "reviews.frames",
    "evaluate": "training.evaluation",
    "train": "training.foreground",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'absa_core' has no attribute {name!r}")
    return getattr(import_module(f"absa_core.{_LAZY[name]}"), name)
