"""The shipped models on the public test sets: python -m benchmarks.accuracy"""

from statistics import fmean

import absa_core
from absa_core.intervals import wilson
from absa_core.models.card import Figure
from benchmarks.tables import print_table
from recipes import cases, scoring
from recipes.measures import FIGURES


def margin(figure: Figure) -> str:
    """Half the 95% interval of a share. For F1 it is a rough guide."""
    if figure.measure in ("calibration error", "accuracy lost to a typo"):
        return ""
    low, high = wilson(round(figure.value * figure.count), figure.count)
    return f"{50 * (high - low):.1f}"


def main() -> None:
    analyzer = absa_core.load()
    figures = (figure for measure in FIGURES.values() for figure in measure(analyzer))
    print_table(
        ["Test", "Measure", "%", "±", "Cases"],
        ([f.test, f.measure, f"{100 * f.value:.1f}", margin(f), f"{f.count:,}"] for f in figures),
    )
    kinds = scoring.by_group(analyzer, cases.typed())
    print_table(
        ["Kind of development sentence", "Term accuracy", "Terms"],
        ([kind, f"{100 * fmean(right):.0f}", len(right)] for kind, right in sorted(kinds.items())),
    )


if __name__ == "__main__":
    main()
