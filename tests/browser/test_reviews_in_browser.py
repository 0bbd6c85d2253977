import csv

import pytest
from playwright.sync_api import expect

from benchmarks.served import settle


def go_to(page, title):
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


@pytest.fixture
def page(visit):
    page = visit()
    go_to(page, "Reviews")
    settle(page)
    return page


def test_the_answer_comes_first_and_a_bar_leads_to_its_quotes_and_on_to_explore(page):
    expect(page.locator(".absa-cards")).to_be_in_viewport(ratio=1)
    name = page.locator(".ytick").first.text_content().rpartition(" (")[0].removeprefix("▸ ")
    page.locator(".bars").last.locator(".point").first.click(force=True)
    expect(page.locator(".absa-term").first).to_contain_text(name, ignore_case=True)
    settle(page)
    quote = page.locator(".absa-text").first.text_content()
    page.get_by_role("button", name="open in Explore").first.click()
    expect(page.get_by_role("heading", level=1)).not_to_have_text("Reviews")
    expect(page.locator(".absa-text", has_text=quote).first).to_be_visible()


def test_long_work_goes_on_over_a_change_of_page_and_can_be_stopped(page, tmp_path):
    reviews = "".join(f"{n},The soup was cold but the view was lovely.\n" for n in range(150_000))
    (tmp_path / "many.csv").write_text(f"id,review\n{reviews}")
    page.locator("input[type=file]").set_input_files(tmp_path / "many.csv")
    expect(page.get_by_text("of 150,000 reviews")).to_be_visible()
    go_to(page, "Models")
    go_to(page, "Reviews")
    page.get_by_role("button", name="Stop and show").click()
    expect(page.get_by_text("Stopped. This covers the first")).to_be_visible()
    page.get_by_role("tab", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("tabpanel").get_by_role("button", name="CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len({row["id"] for row in rows}) == 150_000
    assert (rows[0]["label"], rows[-1]["note"]) == ("negative", "not analysed before the stop")


def test_the_report_draws_its_charts_offline(page, tmp_path):
    page.get_by_role("tab", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="HTML report").click()
    download.value.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.get_by_text("What people complain about")).to_be_visible()
    expect(page.locator(".js-plotly-plot .bars").first).to_be_visible()
