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
