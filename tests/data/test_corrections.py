import pytest

from absa_core.data.corrections import (
    add_corrections,
    corrections_csv,
    read_corrections,
    remove_corrections,
)
from absa_core.data.examples import Example
from absa_core.data.labelled import read_labelled
from absa_core.errors import DataError

TEA = Example("=Café tea, eh", "negative", "tea", (6, 9))
PRICE = Example("Oh, a bargain.", "negative", "price", is_topic=True)


def test_the_last_correction_of_a_verdict_is_kept_until_removed():
    add_corrections([Example(TEA.text, "neutral", "tea", TEA.span), PRICE])
    add_corrections([TEA])
    assert read_corrections() == [TEA, PRICE]
    remove_corrections([TEA])
    assert read_corrections() == [PRICE]


def test_the_download_runs_no_formula_and_can_be_trained_on():
    tea, price = read_labelled(corrections_csv([TEA, PRICE]), "fixes.csv").dataset.examples
    assert (tea.text, tea.text[slice(*tea.span)]) == ("'=Café tea, eh", "tea")
    assert (price.aspect, price.label) == ("price", "negative")


def test_a_damaged_file_is_named_and_never_overwritten(home):
    home.mkdir()
    (home / "corrections.json").write_text("{")
    with pytest.raises(DataError, match=r"corrections\.json cannot be read"):
        add_corrections([TEA])
    assert (home / "corrections.json").read_text() == "{"


def test_an_unwritable_home_is_named(home):
    home.write_text("a file")
    with pytest.raises(DataError, match="Set ABSA_HOME"):
        add_corrections([TEA])
