"""The three default models, learned from labelled lines."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch

from absa_core.models.config import Config
from absa_core.models.finder import TAGS
from absa_core.models.model import Model, choose_device
from absa_core.models.vocabulary import Vocabulary
from absa_core.training.loop import Epoch, Measured, Schedule, fit, has_bfloat16
from recipes.courses import Sampled
from recipes.labels import ASPECT_LABELS, OVERALL_LABELS
from recipes.topics import SYNONYMS, TOPIC_SETS, TOPICS

# How often a line of each origin is visited, relative to the others.
TAUGHT = {"review": 1.0, "joined": 1.0, "negated": 1.0, "gold": 3.0}
REWRITTEN = {"rewritten": 0.5, "noisy gold": 0.4}
REWRITTEN |= {f"noisy {origin}": 0.6 for origin in ("review", "joined", "negated")}
WRITTEN = {"written": 3.0, "noisy written": 0.7, "written, joined": 0.6}


@dataclass(frozen=True, kw_only=True)
class Recipe:
    config: Config
    weights: dict[str, float]
    examples: int
    epochs: int
    learning_rate: float = 4e-3
    weight_decay: float = 0.05
    muon: bool = True
    batch_size: int = 256
    table_rate: float = 1.0  # relative to the other layers'; 0 freezes the word table

    def scaled(self, share: float) -> "Recipe":
        """A shorter run of the same recipe."""
        epochs = max(1, round(self.epochs * share))
        return replace(self, examples=round(self.examples * share), epochs=epochs)


ASPECT = Recipe(
    config=Config(
        architecture="atae-lstm",
        labels=ASPECT_LABELS,
        topics=TOPICS,
        topic_sets=dict(TOPIC_SETS),
        synonyms=SYNONYMS,
        hidden_size=96,
        next_sentence=True,
    ),
    weights=TAUGHT | REWRITTEN | WRITTEN,
    examples=8_000_000,
    epochs=16,
    table_rate=0.5,
)
# The other two start from the aspect model's word table and context layer.
OVERALL = Recipe(
    config=Config(architecture="bilstm", labels=OVERALL_LABELS, hidden_size=64),
    weights=ASPECT.weights,
    examples=1_000_000,
    epochs=3,
    learning_rate=2e-3,
    table_rate=0.0,
)
# The corpora disagree on what a term is. SemEval's idea of one is the finder's.
FINDER = Recipe(
    config=Config(architecture="finder", labels=TAGS, hidden_size=64),
    weights={"review": 1.0, "noisy review": 0.5, "written": 2.0, "semeval": 10.0},
    examples=800_000,
    epochs=3,
    learning_rate=3e-3,
)


def fresh(recipe: Recipe, vocabulary: Vocabulary, table: torch.Tensor) -> Model:
    torch.manual_seed(0)
    model = Model.new(recipe.config, vocabulary, table)
    model.network.to(choose_device())
    return model


def sibling(recipe: Recipe, aspect: Model) -> Model:
    model = fresh(recipe, aspect.vocabulary, aspect.table.detach())
    context = aspect.network.get_submodule("context").state_dict()
    model.network.get_submodule("context").load_state_dict(context)
    return model


def train(
    model: Model,
    course: Sampled,
    recipe: Recipe,
    validate: Callable[[Model], Measured],
    resume: Path | None = None,
) -> Model:
    """The model after the last step, with the settings and the curve on its card."""
    course.validate = lambda: validate(model)
    course.plan(recipe.weights, recipe.examples // recipe.epochs, recipe.batch_size)
    model.table.requires_grad_(recipe.table_rate > 0)
    schedule = Schedule(
        epochs=recipe.epochs,
        learning_rate=recipe.learning_rate,
        rate_scales={"table": recipe.table_rate},
        weight_decay=recipe.weight_decay,
        muon=recipe.muon,
        bfloat16=has_bfloat16(model.device),
    )
    curve = resume and resume.with_suffix(".json")
    epochs = json.loads(curve.read_bytes()) if curve and curve.exists() else []
    for event in fit(model.network, course, schedule, resume=resume):
        if isinstance(event, Epoch):
            epochs.append({name: round(value, 4) for name, value in asdict(event).items()})
            print(epochs[-1], flush=True)
            if curve:
                curve.write_text(json.dumps(epochs), encoding="utf-8")
    settings = {name: value for name, value in asdict(recipe).items() if name != "config"}
    return replace(model, card=replace(model.card, settings=settings, epochs=tuple(epochs)))
