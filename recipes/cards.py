"""The default models' cards, with their figures measured afresh."""

import hashlib
from dataclasses import replace
from pathlib import Path

from absa_core import Analyzer
from absa_core.models.card import Card
from absa_core.models.catalogue import DEFAULTS
from absa_core.models.checkpoint import save_model
from absa_core.models.config import Role
from absa_core.models.model import Model
from recipes import written_sentences
from recipes.measures import FIGURES

_DATA = (
    "Model-labelled sentences. Most were labelled by a teacher, the mean of two RoBERTa-base "
    "models ({origin}; SHA-256 {digest}). It learned from the training sets of SemEval-2014 "
    "(Pontiki et al. 2014), SemEval-2016 (Pontiki et al. 2016), MAMS (Jiang et al. 2019), TOWE "
    "(Fan et al. 2019), MEMD (Cai et al. 2023) and CEBaB (Abraham et al. 2022), whose own labels "
    "are used too, and labelled reviews from CEBaB, Amazon (Xu et al. 2023) and SubjQA (Bjerva "
    "et al. 2020). Another {written:,} sentences are model-written and model-labelled. Copies with "
    "typing mistakes, without punctuation, joined or split in two carry the same labels. The word "
    "table starts from all-MiniLM-L6-v2 (Apache-2.0)."
)
_TERMS = (
    "Some of the training data is for research use only (SemEval), and MEMD states no licence. "
    "Check those terms before any commercial use."
)
_SHARED = ("Reads English only.", "Knows restaurants, hotels and consumer products best.")
_SARCASM = "Takes sarcasm at face value."
CARDS: dict[Role, Card] = {
    "aspect": Card(
        title="ATAE-LSTM",
        summary="A polarity for each term or topic, with the words that decided it.",
        weaknesses=(
            _SARCASM,
            "Often misses what only knowledge of the world makes good or bad, and can get the "
            "losing side of a comparison wrong.",
            "Neutral is its weakest label. It often finds an opinion in a bare mention of the "
            "thing reviewed, as in “We booked the hotel on Monday”.",
            "Design, quality and size were taught on products, and are noisy elsewhere.",
            "Reads a term's next sentence only when that opens with a pronoun.",
        ),
    ),
    "overall": Card(
        title="BiLSTM with attention",
        summary="One label for a whole text: negative, neutral, positive or mixed.",
        weaknesses=(
            _SARCASM,
            "Reads a sentence at a time, so a long review with one complaint is mixed.",
        ),
    ),
    "finder": Card(
        title="Aspect finder",
        summary="Finds the words and phrases that a text gives opinions on.",
        weaknesses=(
            "Like SemEval, often passes over the thing reviewed as a whole, such as “laptop”.",
            "Can cut a long name short.",
        ),
    ),
}


def ship(models: dict[Role, Model], labels: Path, *, rebuilt: bool, folder: Path) -> None:
    """Saves each model in `folder` with its card. `rebuilt`: this chain made the labels."""
    with labels.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    origin = (
        "made by recipes/teacher.py"
        if rebuilt
        else "a ready-made file, not made by recipes/teacher.py"
    )
    data = _DATA.format(origin=origin, digest=digest, written=len(written_sentences.training()))
    analyzer = Analyzer(**models)
    for role, model in models.items():
        card = replace(
            CARDS[role],
            data=data,
            trained_on=("rest14", "lap14", "mams", "Restaurants_Train_v2", "Laptop_Train_v2"),
            terms_of_use=_TERMS,
            weaknesses=(*CARDS[role].weaknesses, *_SHARED),
            figures=tuple(replace(f, value=round(f.value, 4)) for f in FIGURES[role](analyzer)),
            settings=model.card.settings,
            epochs=model.card.epochs,
        )
        save_model(replace(model, card=card), folder / DEFAULTS[role])
