"""Sharing the processor's cores among jobs rather than within one."""

from functools import cache

import torch

_MOST_WORKERS = 4  # beyond that they wait for the interpreter's lock


@cache
def divide_cores() -> int:
    """How many threads should each run a network. This sets torch's threads for the process.

    These networks are too small to keep several cores busy, and Python's share of the work uses
    one. Only the app and the commands call this, since a library's caller owns that setting.
    """
    cores = torch.get_num_threads()
    workers = min(cores, _MOST_WORKERS)
    torch.set_num_threads(cores // workers)
    return workers
