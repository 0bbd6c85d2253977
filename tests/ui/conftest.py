from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from absa_core.ui.navigation import PAGES


@pytest.fixture
def open_page():
    """Runs the app without a browser, on the page with this title."""

    def run(title="Explore", **query):
        app = AppTest.from_file(Path(__file__).with_name("app_under_test.py"), default_timeout=120)
        app.query_params.update(query)
        app.run()
        if title != "Explore":
            app.switch_page(str(PAGES[title][0])).run()
        assert not app.exception
        return app

    return run
