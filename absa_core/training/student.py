"""The model that a run starts from."""

from copy import deepcopy
from dataclasses import replace

import torch

from absa_core.data.examples import in_order
from absa_core.models.config import NOT_MENTIONED, Config
from absa_core.models.model import Model
from absa_core.models.vocabulary import Vocabulary
from absa_core.text.words import split_words
from absa_core.training.job import Job
from absa_core.training.settings import FINE_TUNE, SHIPPED_TABLE
from absa_core.training.vectors import read_vectors


def student(job: Job, base: Model) -> Model:
    """A copy of the base with the data's labels and topics, or an untrained network."""
    torch.manual_seed(job.settings.seed)
    model = _copy_of(base, job) if job.settings.preset == FINE_TUNE else _untrained(job, base)
    model.network.to(base.device)
    return model


def with_topics(config: Config, job: Job) -> Config:
    """The data's topics are added, and get a set of their own under the data's name."""
    if not job.topics:
        return config
    topics = tuple(dict.fromkeys(config.topics + job.topics))
    name = " ".join(job.data.casefold().split())
    if name in config.topic_sets or name in map(str.casefold, (*topics, *config.synonyms)):
        name += " topics"
    return replace(config, topics=topics, topic_sets={name: job.topics} | config.topic_sets)


def _configured(config: Config, job: Job) -> Config:
    config = with_topics(config, job)
    says_absent = config.topics and (NOT_MENTIONED in config.labels or not job.recipe.is_reference)
    has_terms = any(not each.is_topic for each in job.split.train + job.corrections)
    return replace(
        config,
        labels=in_order([*job.labels, *[NOT_MENTIONED] * bool(says_absent)]),
        judges_terms=config.judges_terms or has_terms,
        whole_text=job.role == "overall",
        temperature=1.0,
    )


def _copy_of(base: Model, job: Job) -> Model:
    model = Model.new(_configured(base.config, job), base.vocabulary, base.table.detach())
    weights, old = deepcopy(base.network.state_dict()), base.config.labels
    for name, fresh in model.network.state_dict().items():
        if name.startswith(("classify.", "Ws.")):  # a row for each label
            rows = zip(model.config.labels, fresh.to(base.device), strict=True)
            weights[name] = torch.stack(
                [weights[name][old.index(label)] if label in old else row for label, row in rows]
            )
    model.network.load_state_dict(weights)
    # A trained table would move the words of the new data away from all the others.
    model.table.requires_grad_(not set(old) & set(model.config.labels))
    return model


def _untrained(job: Job, shipped: Model) -> Model:
    recipe = job.recipe
    aspect = "reference-atae-lstm" if recipe.is_reference else "atae-lstm"
    config = Config(
        architecture=aspect if job.role == "aspect" else "bilstm",
        labels=(),
        word_size=recipe.word_size,
        context_size=recipe.context_size,
        hidden_size=recipe.hidden_size,
        dropout=recipe.dropout,
        remove_stop_words=recipe.remove_stop_words,
        judges_terms=False,
    )
    config = _configured(config, job)
    if job.settings.words == SHIPPED_TABLE:
        config = replace(config, word_size=shipped.config.word_size)
        return Model.new(config, shipped.vocabulary, shipped.table.detach())

    rows = job.split.train + job.corrections
    texts = {each.text for each in rows} | {each.aspect or "" for each in rows}
    words = {word for text in texts for word in split_words(text)[0]}
    vocabulary = Vocabulary.of_words(sorted(words))
    table = recipe.word_deviation * torch.randn(len(vocabulary), config.word_size)
    if file := job.settings.vector_file:
        vectors = read_vectors(file, config.word_size, words)
        table[vocabulary.pieces(vectors)[:, 0]] = torch.tensor(list(vectors.values()))
    return Model.new(config, vocabulary, table)
