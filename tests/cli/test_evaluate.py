import json

import pandas as pd
from typer.testing import CliRunner

import absa_core
from absa_core.cli import app

ROWS = """text,aspect,label
The pasta was divine,pasta,positive
The waiter was rude,waiter,negative
The soup was delicious,soup,negative
The tea was hot but weak,tea,conflict
,tea,positive
"""


def test_a_file_is_scored_whole_and_what_is_left_out_is_said(tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS)
    output = CliRunner().invoke(app, ["evaluate", str(tmp_path / "rows.csv")]).output
    assert "right on 66.7% of the 3 examples scored from all of rows, level with" in output
    assert "1 left out: labelled conflict" in output
    assert "1 left out: no text (row 6)" in output
    assert output.split()[-8:] == [
        "negative",
        "positive",
        "negative",
        "1",
        "1",
        "positive",
        "0",
        "1",
    ]


def test_a_public_set_is_scored_on_its_test_split(public_data):
    result = json.loads(CliRunner().invoke(app, ["evaluate", "rest14", "--json"]).output)
    assert (result["count"], result["baseline"]) == (1120, 0.65)
    assert result["scored_on"] == "the test split of rest14"
    assert result["interval"][0] < result["accuracy"] < result["interval"][1]
    assert 0.7 < result["macro_f1"] < result["accuracy"] < 1
    assert [note[:31] for note in result["left_out"]] == ["14 left out: labelled conflict,"]


def test_scoring_a_model_on_its_own_training_data_comes_with_a_caution(tmp_path):
    rows = [f"Tea {n} was {word},{word}" for n in range(20) for word in ("strong", "weak")]
    for name in ("teas", "others"):
        (tmp_path / f"{name}.csv").write_text("\n".join(["text,label", *rows]))
    trained = CliRunner().invoke(
        app, ["train", str(tmp_path / "teas.csv"), "--name", "tea", "--epochs", "1"]
    )
    assert trained.exit_code == 0, trained.output
    assert "flatter" in absa_core.evaluate(tmp_path / "teas.csv", "tea").caution
    assert absa_core.evaluate(tmp_path / "others.csv", "tea").caution is None


def test_data_without_aspects_goes_to_the_overall_model():
    frame = pd.DataFrame({"text": ["I loved it.", "It was awful."], "label": ["pos", "neg"]})
    result = absa_core.evaluate(frame, device="cpu")
    assert (result.model, result.accuracy, result.mistakes()) == ("bilstm", 1, [])
