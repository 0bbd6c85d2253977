import pandas as pd
import pytest
import torch

import absa_core
from absa_core.data.corrections import add_corrections
from absa_core.data.examples import Dataset, Example
from absa_core.data.public import load_dataset
from absa_core.errors import DataError, InputError, ModelError
from absa_core.training.job import plan
from absa_core.training.record import Marks, Result
from absa_core.training.settings import Settings


def test_the_starter_run_learns_topics_and_corrections_and_keeps_what_it_knew(analyzer):
    text = "The pasta was divine but our waiter was rude"
    add_corrections([Example("We had the tiramisu.", "negative", "tiramisu", (11, 19))])
    assert analyzer.analyze("We had the tiramisu.", "tiramisu").aspects[0].label != "negative"

    run = absa_core.train("starter", "airline", corrections=True, epochs=5)

    assert run.result.after.accuracy > run.result.baseline + 0.1
    assert run.result.after.accuracy > run.result.before.accuracy
    assert run.remarks == ["Corrections learned: 1 of 1."]
    assert [seen.epoch for seen in run.glimpses] == list(range(6))
    new = absa_core.load("airline")
    assert set(new.topics) == {*analyzer.topics, *new.topic_sets["starter"]}
    assert new.analyze("We had the tiramisu.", "tiramisu").aspects[0].label == "negative"
    assert [r.label for r in new.analyze(text, ["pasta", "waiter"]).aspects] == [
        "positive",
        "negative",
    ]
    asked = new.analyze("They lost my suitcase.", topics=["baggage", "entertainment", "battery"])
    assert [r.label for r in asked.aspects] == ["negative", "not_mentioned", "not_mentioned"]
    assert torch.equal(new.aspect_model.table.cpu(), analyzer.aspect_model.table)


def test_labels_come_from_the_data_and_kept_ones_keep_their_meaning(labelled_file):
    run = absa_core.train(labelled_file, "two", epochs=1, learning_rate=1e-7)
    new = absa_core.load("two")
    assert new.aspect_model.config.labels == ("negative", "positive", "not_mentioned")
    assert new.topic_sets["dishes"] == run.topics == ("tariff",)
    assert new.analyze("The soup was delicious", "soup").aspects[0].label == "positive"


@pytest.mark.parametrize("preset", ["fine-tune", "scratch", "reference-bilstm"])
def test_data_without_aspects_trains_the_bilstm_on_any_classes(preset):
    kinds = ["red", "green", "blue", "black", "white"]
    rows = [(f"Item {n}. It is {kind}.", kind) for n in range(12) for kind in kinds]
    frame = pd.DataFrame(rows, columns=["text", "label"])
    run = absa_core.train(frame, "colours", preset=preset, epochs=10, batch_size=8)
    assert run.result.before is None
    assert absa_core.load("colours").analyze("Item 3. It is blue.", []).overall.label == "blue"


def test_a_topic_in_a_text_of_several_sentences_is_learned_from_the_right_one():
    fillers = [f"We came on day {n}." for n in range(30)]
    rows = [
        Example(" ".join([filler, said][:: 1 if n % 2 else -1]), label, topic, is_topic=True)
        for n, filler in enumerate(fillers)
        for said, topic, label in (
            ("Pages loaded fast.", "network", "positive"),
            ("Pages never loaded.", "network", "negative"),
            ("My car got dented.", "garage", "negative"),
        )
    ]
    absa_core.train(Dataset("stays", tuple(rows)), "stays", preset="scratch", batch_size=32)
    new = absa_core.load("stays")
    text = "We came on day 4. Pages loaded fast."
    network, garage = new.analyze(text, topics=["network", "garage"]).aspects
    assert (network.label, network.words[0].text) == ("positive", "Pages")
    assert garage.label == "not_mentioned"
    assert not new.aspect_model.config.judges_terms


def test_the_best_epoch_on_validation_rows_is_kept(labelled_file):
    run = absa_core.train(labelled_file, "best", preset="scratch", epochs=5, learning_rate=0.1)
    kept = run.epochs[run.result.epoch - 1]
    assert kept["validation_accuracy"] == max(each["validation_accuracy"] for each in run.epochs)


def test_the_reference_keeps_the_last_epoch_and_knows_only_training_words(labelled_file):
    rows = load_dataset(labelled_file).examples
    test = (Example("The soup was zesty", "positive", "soup"),)
    validation = (Example("The soup was briny", "negative", "soup"),)
    data = Dataset("dishes", rows, test, validation)
    run = absa_core.train(data, "plain", preset="reference-atae-lstm", epochs=3)
    model = absa_core.load("plain").aspect_model
    assert run.result.epoch == 3
    assert model.config.labels == ("negative", "positive")
    known = model.vocabulary.tokenizer.get_vocab()
    assert "lovely" in known and not {"zesty", "briny"} & known.keys()
    assert "without GloVe" in model.card.summary


def test_word_vectors_are_read_from_a_file_of_the_right_width(labelled_file, tmp_path):
    file = tmp_path / "glove.txt"
    file.write_text("other 9 9 9\nLovely 0.5 -1 2\n")
    options = {"preset": "reference-atae-lstm", "words": file, "epochs": 1, "learning_rate": 1e-9}
    with pytest.raises(DataError, match="have 3 numbers each, and this model needs 300"):
        absa_core.train(labelled_file, "glove", **options)
    absa_core.train(labelled_file, "glove", word_size=3, **options)
    model = absa_core.load("glove").aspect_model
    assert model.table[model.vocabulary.pieces(["lovely"])[0, 0]].tolist() == [0.5, -1, 2]


def test_a_correction_replaces_its_row_and_speaks_of_the_base_topic(labelled_file):
    corrections = [
        Example("The soup was a bargain", "negative", "tariff", is_topic=True),
        Example("Ten pounds a cup.", "negative", "cost", is_topic=True),
        Example("About the whole text.", "negative"),
    ]
    job = plan(load_dataset(labelled_file), Settings(), corrections)
    assert [each.aspect for each in job.corrections] == ["tariff", "price"]
    assert corrections[0].text not in {each.text for each in job.split.examples}


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"name": "../outside"}, InputError, "cannot be a model's name"),
        ({"name": "ATAE-LSTM"}, InputError, "shipped model"),
        ({"preset": "bert"}, InputError, "no preset"),
        ({"preset": "reference-bilstm"}, InputError, "without aspects"),
        ({"base": "bilstm"}, ModelError, "cannot learn"),
        ({"epochs": 0}, InputError, "number of epochs"),
        ({"epoch": 3}, InputError, "no setting"),
        ({"learning_rate": float("nan")}, InputError, "learning rate"),
        ({"words": "random"}, InputError, "keeps its base's word vectors"),
        ({"preset": "scratch", "words": "absent.txt"}, DataError, "cannot be read"),
        ({"device": "abacus"}, InputError, "not available"),
    ],
)
def test_bad_settings_are_named_before_a_run_begins(labelled_file, home, options, error, message):
    with pytest.raises(error, match=message):
        absa_core.train(labelled_file, **{"name": "mine"} | options)
    assert not home.exists()


@pytest.mark.parametrize(
    ("before", "after", "said"), [(0.8, 0.7, "worse"), (0.3, 0.5, "no better"), (0.6, 0.7, "None")]
)
def test_a_model_that_is_worse_is_called_so(before, after, said):
    marks = {"before": Marks(before, 0, None), "after": Marks(after, 0, None)}
    result = Result(
        epoch=1, baseline=0.5, held_out=9, disagreeing=0, corrections_learned=0, **marks
    )
    assert said in str(result.warning)


def test_a_model_trained_on_the_best_device_at_hand_opens_on_a_cpu(labelled_file):
    absa_core.train(labelled_file, "quick", epochs=2)
    [result] = absa_core.load("quick", device="cpu").analyze("A lovely soup", "soup").aspects
    assert result.label == "positive"


def test_aspects_with_labels_that_the_base_lacks_are_learned(labelled_file):
    stars = labelled_file.read_text().replace(",pos", ",5").replace(",neg", ",1")
    labelled_file.write_text(stars)
    absa_core.train(labelled_file, "stars", epochs=3)
    new = absa_core.load("stars")
    assert new.aspect_model.config.labels == ("not_mentioned", "1", "5")
    assert new.analyze("The soup was awful", "soup").aspects[0].label == "1"


def test_a_corrected_whole_text_changes_its_verdict(analyzer):
    text = "The pasta was divine."
    add_corrections([Example(text, "neutral")])
    assert analyzer.analyze(text).overall.label == "positive"
    absa_core.train("starter-texts", "texts", corrections=True)
    assert absa_core.load("texts").analyze(text).overall.label == "neutral"


def test_data_in_another_script_is_refused():
    rows = tuple(Example(f"Суп номер {n}", "ab"[n % 2]) for n in range(30))
    with pytest.raises(DataError, match="another script"):
        absa_core.train(Dataset("rows", rows), "mine")
