"""The command from any folder. CI runs this again on a wheel, by setting ABSA_COMMAND."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from absa_core.ui.navigation import PAGES
from benchmarks.served import served, settle

COMMAND = (
    [os.environ["ABSA_COMMAND"]]
    if "ABSA_COMMAND" in os.environ
    else [sys.executable, "-m", "absa_core"]
)


def test_predict_works_outside_the_checkout(tmp_path):
    printed = subprocess.check_output([*COMMAND, "predict", "Lovely tea"], cwd=tmp_path, text=True)
    assert printed.split()[:2] == ["tea", "positive"]


def test_every_page_is_served_with_the_settings_and_theme(visit, browser, home):
    with served(home, command=COMMAND) as server:
        page = visit(server.url)  # which fails on a console error or a request to another host
        for title in PAGES:
            page.get_by_role("link", name=title).click()
            expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()
            settle(page)
            expect(page.get_by_test_id("stException")).to_have_count(0)
            expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)
        page.close()

        cold = browser.new_page()
        cold.goto(f"{server.url}/models")
        train = cold.get_by_test_id("stSidebar").get_by_role("button", name="Train")
        expect(train).to_be_enabled()  # so the bind is loopback
        expect(train).to_have_css("background-color", "rgb(91, 75, 196)")
        cold.close()
