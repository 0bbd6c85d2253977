"""The two shipped reference models: python -m recipes.reference [NAME ...]"""

import sys
from dataclasses import replace

from absa_core import folders
from absa_core.data.examples import Dataset, Example
from absa_core.data.public import PUBLIC, load_dataset
from absa_core.models.card import Card, Figure
from absa_core.models.checkpoint import save_model
from absa_core.models.model import Model
from absa_core.training.job import plan
from absa_core.training.loop import Epoch
from absa_core.training.scoring import score
from absa_core.training.session import Training
from absa_core.training.settings import Settings


def trained(dataset: Dataset, settings: Settings) -> Model:
    training = Training(plan(dataset, settings))
    for event in training.events():
        if isinstance(event, Epoch):
            print(event, flush=True)
    finished = training.finish()
    assert finished
    return finished[0]


def figures(model: Model, test: str, examples: tuple[Example, ...]) -> tuple[Figure, ...]:
    scores = score(model, examples)
    measures = {
        "accuracy": scores.accuracy,
        "macro-F1": scores.macro_f1,
        "majority baseline": scores.baseline,
    }
    return tuple(Figure(test, name, round(v, 4), scores.count) for name, v in measures.items())


def described(model: Model, card: Card) -> Model:
    return replace(
        model, card=replace(card, settings=model.card.settings, epochs=model.card.epochs)
    )


def atae_lstm() -> Model:
    terms = load_dataset("rest14", keep_conflict=True)
    categories = load_dataset("rest14-categories")
    both = Dataset("restaurant", terms.examples + categories.examples, terms.test + categories.test)
    model = trained(both, Settings(preset="reference-atae-lstm"))
    offered = tuple(topic for topic in model.config.topics if topic != "miscellaneous")
    model = replace(model, config=replace(model.config, topic_sets={"restaurant": offered}))
    source = PUBLIC["rest14"]
    card = Card(
        title="Reference ATAE-LSTM",
        summary="The ATAE-LSTM of Wang et al. 2016 as tutorials build it, with their settings. "
        "Trained without GloVe, from random word vectors. "
        "It is here to be compared with the default model.",
        data=f"The terms and categories of SemEval-2014's restaurant training sentences "
        f"({source.credit}), less a few that validate it. It has seen no test sentence.",
        trained_on=("rest14", "rest14-categories", "Restaurants_Train_v2"),
        terms_of_use=f"SemEval-2014's data: {source.terms}",
        weaknesses=(
            "The aspect barely moves its attention, so it tends to give every aspect of a "
            "sentence the same verdict.",
            "It skips stop words, “not” among them, so it misses negation.",
            "It cannot say “not mentioned”: every topic gets a polarity.",
            "It knows only the words of its restaurant sentences.",
            "Its outer tanh leaves no exact split of a verdict among the words.",
        ),
        figures=(
            *figures(model, "Rest14 terms, three classes", load_dataset("rest14").test),
            *figures(model, "Rest14 categories, four classes", categories.test),
        ),
        examples=(
            "The pasta was divine but our waiter was rude",
            "The soup was not good.",
            "Lovely room, terrible food.",
        ),
    )
    return described(model, card)


def trec_bilstm() -> Model:
    questions, source = load_dataset("trec"), PUBLIC["trec"]
    model = trained(questions, Settings(preset="reference-bilstm"))
    card = Card(
        title="Reference BiLSTM on TREC",
        summary="A BiLSTM with attention that says what a question asks for: an abbreviation "
        "(ABBR), a description (DESC), an entity (ENTY), a person or group (HUM), a place (LOC) "
        "or a number (NUM). Trained without GloVe, from random word vectors.",
        data=f"TREC's training questions ({source.credit}), less a few that validate it and "
        "those that the test set repeats.",
        trained_on=("trec",),
        terms_of_use=f"TREC's data: {source.terms}",
        weaknesses=(
            "It knows nothing of sentiment, and gives any text a question type.",
            "It knows only the words of its training questions, so it guesses when “what” or "
            "“which” is followed by a rare noun.",
            "Abbreviations are under 2% of its training questions.",
        ),
        figures=figures(model, "TREC, six types", questions.test),
        examples=(
            "Who painted the ceiling of the old town hall?",
            "How many lighthouses stand on the coast of Norway?",
            "Where does the night train from Vienna end?",
            "Why does bread go stale?",
            "What animal builds the largest nest?",
            "What does RSVP stand for?",
        ),
    )
    return described(model, card)


MAKERS = {"reference-atae-lstm": atae_lstm, "trec-bilstm": trec_bilstm}


def main(*names: str) -> None:
    for name in names or MAKERS:
        made = MAKERS[name]()
        save_model(made, folders.checkpoints() / name)
        print(name, *made.card.figures, sep="\n  ")


if __name__ == "__main__":
    main(*sys.argv[1:])
