"""The sidebar's default run, in a process of its own: python -m benchmarks.retraining"""

import os
import tempfile
import time

import absa_core
from absa_core.data.public import STARTER, load_dataset
from absa_core.training import background, runs
from absa_core.training.job import plan
from absa_core.training.settings import Settings
from benchmarks.tables import print_table


def measure() -> list[tuple[str, str, str]]:
    began, first_point = time.perf_counter(), 0.0
    run_id = background.start(plan(load_dataset(STARTER), Settings()), "retrained")
    while (run := runs.read_run(run_id)).state == "running":
        if run.points and not first_point:
            first_point = time.perf_counter() - began
        time.sleep(0.25 if first_point else 0.05)
    seconds = time.perf_counter() - began
    if not (run.result and run.result.before):
        raise SystemExit(run.outcome)
    result, old, new = run.result, run.result.before, run.result.after
    before, after = (absa_core.evaluate("rest14", model).accuracy for model in (None, run.name))
    return [
        ("Whole run", f"{seconds:.1f} s", "under 60 s"),
        ("First point on the curve", f"{first_point:.1f} s", "within 5 s"),
        (
            f"Held-out accuracy, {result.held_out} rows",
            f"{new.accuracy:.1%} (before: {old.accuracy:.1%})",
            f"{result.baseline + 0.15:.1%}: 15 points over the baseline",
        ),
        ("Majority baseline", f"{result.baseline:.1%}", ""),
        ("Macro-F1", f"{new.macro_f1:.1%} (before: {old.macro_f1:.1%})", ""),
        (
            f"Accuracy where topics disagree, {result.disagreeing} rows",
            f"{new.disagreeing:.1%} (before: {old.disagreeing:.1%})",
            "",
        ),
        ("Rest14 accuracy", f"{after:.1%} (before: {before:.1%})", "within 2 points"),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["ABSA_HOME"] = home
        rows = measure()
    print_table(["Default run on the starter set", "Measured", "Target"], rows)


if __name__ == "__main__":
    main()
