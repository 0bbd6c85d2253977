"""Training in a process of its own, which outlives the page that started it.

The job goes down a pipe, so a user's data is never written to disk.
"""

import json
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from absa_core.errors import AbsaError, RunError
from absa_core.training.job import Job
from absa_core.training.record import Run
from absa_core.training.trainer import carry_out, check_name


def start(job: Job, name: str, *, overwrite: bool = False) -> str:
    """Returns the run's id as soon as it has begun."""
    check_name(name, overwrite=overwrite)
    threads = min(max(1, (os.cpu_count() or 1) - 1), 4)  # a core is left for the app
    # It gets this process's import path, since the app may run from a clone that is not installed.
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={
            "OMP_NUM_THREADS": str(threads),
            **os.environ,
            "PYTHONPATH": os.pathsep.join(sys.path),
        },
    )
    assert process.stdin and process.stdout
    with suppress(OSError), process.stdin:  # if it has died, its silence says so below
        pickle.dump((job, name, overwrite), process.stdin)
    with process.stdout:
        reply = json.loads(process.stdout.readline() or '{"problem": "The trainer did not start."}')
    threading.Thread(target=process.wait, daemon=True).start()
    if "problem" in reply:
        raise RunError(reply["problem"])
    return str(reply["id"])


def _serve() -> None:
    job, name, overwrite = pickle.load(sys.stdin.buffer)

    def announce(run: Run) -> None:
        print(json.dumps({"id": run.id}), flush=True)

    try:
        carry_out(job, name, overwrite=overwrite, begun=announce)
    except AbsaError as error:
        print(json.dumps({"problem": str(error)}), flush=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):  # Ctrl-C in the app's terminal: the best epoch is saved
        _serve()
