"""The three default models, learned from labelled lines."""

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
REWRITTEN = {"rewritten": 0.7, "noisy gold": 0.7}
REWRITTEN |= {f"noisy {origin}": 1.0 for origin in ("review", "joined", "negated")}
WRITTEN = {"written": 4.0, "noisy written": 1.0, "written, joined": 1.0}


@dataclass(frozen=True, kw_only=True)
class Recipe:
    config: Config
    weights: dict[str, float]
    examples: int
    epochs: int
    learning_rate: float = 6e-3
    weight_decay: float = 0.01
    muon: bool = True
    batch_size: int = 256
    train_table: bool = True


ASPECT = Recipe(
    config=Config(
        architecture="atae-lstm",
        labels=ASPECT_LABELS,
        topics=TOPICS,
        topic_sets=dict(TOPIC_SETS),
        synonyms=SYNONYMS,
        next_sentence=True,
    ),
    weights=TAUGHT | REWRITTEN | WRITTEN,
    examples=9_000_000,
    epochs=9,
)
# The other two start from the aspect model's word table and context layer.
OVERALL = Recipe(
    config=Config(architecture="bilstm", labels=OVERALL_LABELS, hidden_size=64),
    weights=ASPECT.weights,
    examples=1_000_000,
    epochs=3,
    learning_rate=2e-3,
    train_table=False,
)
FINDER = Recipe(
    config=Config(architecture="finder", labels=TAGS, hidden_size=64),
    weights={"review": 1.0, "noisy review": 0.5, "gold": 2.0, "noisy gold": 0.3, "written": 2.0},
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
    course.model, course.validate = model, lambda: validate(model)
    course.plan(recipe.weights, recipe.examples // recipe.epochs, recipe.batch_size)
    model.table.requires_grad_(recipe.train_table)
    schedule = Schedule(
        epochs=recipe.epochs,
        learning_rate=recipe.learning_rate,
        weight_decay=recipe.weight_decay,
        muon=recipe.muon,
        bfloat16=has_bfloat16(model.device),
    )
    epochs = []
    for event in fit(model.network, course, schedule, resume=resume):
        if isinstance(event, Epoch):
            epochs.append({name: round(value, 4) for name, value in asdict(event).items()})
            print(epochs[-1], flush=True)
    settings = {name: value for name, value in asdict(recipe).items() if name != "config"}
    return replace(model, card=replace(model.card, settings=settings, epochs=tuple(epochs)))
