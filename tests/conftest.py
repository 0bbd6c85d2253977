import os

import pytest
from hypothesis import settings

from absa_core import folders

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def missing():
    """Skips on a developer's machine. CI has everything, so there it is a failure."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty ABSA_HOME."""
    monkeypatch.setenv("ABSA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def public_data(missing):
    folder = folders.public_data()
    if not (folder / "semeval2014" / "Restaurants_Test_Gold.xml").exists():
        missing("needs the public data sets in ABSA_DATA")
    return folder


@pytest.fixture(scope="session")
def analyzer():
    import absa_core

    return absa_core.load(device="cpu")


@pytest.fixture
def labelled_file(tmp_path):
    """Forty short rows with two labels. "tariff" is in no text, so it is a topic."""
    dishes = ["soup", "steak", "salad", "bread", "coffee", "cake", "fish", "rice", "tea", "pie"]
    rows = [
        f"The {dish} was {word},{aspect or dish},{label}"
        for dish in dishes
        for word, aspect, label in (
            ("lovely", "", "pos"),
            ("awful", "", "neg"),
            ("a bargain", "tariff", "pos"),
            ("overpriced", "tariff", "neg"),
        )
    ]
    path = tmp_path / "dishes.csv"
    path.write_text("\n".join(["sentence,aspect,sentiment", *rows]), encoding="utf-8")
    return path
