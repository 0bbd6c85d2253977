import pytest
from typer.testing import CliRunner

from absa_core.cli import app
from absa_core.data import public
from absa_core.errors import DataError

XML = """<sentences><sentence id="1"><text>Great soup, dear though.</text>
<aspectTerms><aspectTerm term="soup" polarity="positive" from="6" to="10"/></aspectTerms>
<aspectCategories><aspectCategory category="price" polarity="negative"/></aspectCategories>
</sentence></sentences>"""


def absa(*words, **options):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False, **options)


def test_train_says_what_it_understood_and_reuses_a_finished_run(labelled_file):
    command = ("train", labelled_file, "--name", "mine", "--preset", "scratch", "--epochs", 2)
    output = absa(*command).output
    assert 'text from "sentence", label from "sentiment", aspect from "aspect"' in output
    assert "Labels: negative 20, positive 20" in output
    assert "validation loss" in output and "Majority baseline" in output
    assert "Reused" not in output
    assert "Reused" in absa(*command).output
    assert "tariff" in absa("predict", "Overpriced", "--topics", "dishes", "--model", "mine").output


def test_train_names_a_missing_column(labelled_file):
    with pytest.raises(DataError, match='no column "stars"'):
        absa("train", labelled_file, "--name", "mine", "--label-column", "stars")


def test_convert_writes_text_aspect_and_polarity(tmp_path):
    source, target = tmp_path / "in.xml", tmp_path / "out.tsv"
    source.write_text(XML)
    absa("convert", source, "-o", target)
    assert [line.split("\t")[:3] for line in target.read_text().splitlines()] == [
        ["text", "aspect", "polarity"],
        ["Great soup, dear though.", "soup", "positive"],
        ["Great soup, dear though.", "price", "negative"],
    ]
    assert "price" not in absa("convert", source, "--aspects", "terms").stdout


@pytest.mark.parametrize(("output", "said"), [("in.xml", "input file"), ("no/out", "be written")])
def test_convert_refuses_an_output_that_it_should_not_write(tmp_path, output, said):
    (tmp_path / "in.xml").write_text(XML)
    with pytest.raises(DataError, match=said):
        absa("convert", tmp_path / "in.xml", "-o", tmp_path / output)
    assert (tmp_path / "in.xml").read_text() == XML


@pytest.mark.parametrize(("answer", "downloads"), [("n", 0), ("y", 1)])
def test_download_shows_the_terms_and_asks_first(tmp_path, monkeypatch, answer, downloads):
    asked = []
    monkeypatch.setenv("ABSA_DATA", str(tmp_path))
    monkeypatch.setattr(public, "download", asked.append)
    assert "not to be redistributed" in absa("download", "rest14", input=answer).output
    assert len(asked) == downloads


def test_train_points_to_the_download(tmp_path, monkeypatch):
    monkeypatch.setenv("ABSA_DATA", str(tmp_path))
    with pytest.raises(DataError, match="absa download trec"):
        absa("train", "trec", "--name", "mine")
