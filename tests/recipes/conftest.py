"""The teacher's stages, run once at a tiny size with a randomly initialised encoder."""

from dataclasses import replace

import pytest
import torch
from tokenizers import ByteLevelBPETokenizer

from recipes.corpora import GOLD, build_corpora
from recipes.labelling import write_labels
from recipes.labels import read_records
from recipes.teacher import SCHEDULE, train_teachers


@pytest.fixture(scope="session")
def tiny_work(public_data, tmp_path_factory):
    """A work folder with 200 sentences at most of each origin."""
    work = tmp_path_factory.mktemp("work")
    build_corpora(work, limit=200)
    return work


@pytest.fixture(scope="session")
def tiny_teaching(tiny_work, tmp_path_factory):
    """The options of `train_teachers` for a RoBERTa of one small layer."""
    from transformers import RobertaConfig, RobertaModel, RobertaTokenizer

    folder = tmp_path_factory.mktemp("encoder")
    pieces = ByteLevelBPETokenizer()
    texts = [record["text"] for record in read_records(tiny_work / GOLD)]
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    pieces.train_from_iterator(texts, 1000, show_progress=False, special_tokens=special)
    pieces.save_model(str(folder))
    RobertaTokenizer.from_pretrained(folder).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = RobertaConfig(vocab_size=1000, num_hidden_layers=1, **sizes)
    RobertaModel(config, add_pooling_layer=False).save_pretrained(folder)
    return {"encoder": folder, "schedule": replace(SCHEDULE, learning_rate=1e-3), "batch_size": 16}


@pytest.fixture(scope="session")
def tiny_epochs(tiny_work, tiny_teaching):
    return train_teachers(tiny_work, **tiny_teaching)


@pytest.fixture(scope="session")
def tiny_labels(tiny_work, tiny_epochs):
    """A labels.jsonl.xz with every origin. The teachers' answers in it are poor."""
    return write_labels(tiny_work, part_size=300)
