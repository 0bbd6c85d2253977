"""Short runs that each take one idea out of the recipe, compared on validation data.

python -m recipes.screen LABELS
"""

import sys
from dataclasses import replace
from pathlib import Path

from absa_core.models.vocabulary import Vocabulary
from recipes.distillation import School
from recipes.students import ASPECT, REWRITTEN, TAUGHT, WRITTEN

BASE = replace(ASPECT, examples=500_000, epochs=1)
IDEAS = {
    "AdamW in place of Muon": replace(BASE, muon=False),
    "no context layer": replace(BASE, config=replace(BASE.config, context_size=0)),
    "no written sentences": replace(BASE, weights=TAUGHT | REWRITTEN),
    "no noise or rewrites": replace(BASE, weights=TAUGHT | {"written": WRITTEN["written"]}),
    "aspect LSTM of 64": replace(BASE, config=replace(BASE.config, hidden_size=64)),
}


def main(labels: Path) -> None:
    school = School(labels)
    base = school.teach(BASE)
    models = {
        "the recipe": base,
        "no respelling": replace(base, vocabulary=Vocabulary(base.vocabulary.tokenizer)),
    } | {name: school.teach(recipe) for name, recipe in IDEAS.items()}
    reports = {name: school.validation.report(model) for name, model in models.items()}
    columns = list(reports["the recipe"])
    print("| Run |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for name, report in reports.items():
        print(f"| {name} |", " | ".join(f"{100 * report[column]:.1f}" for column in columns), "|")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
