import pytest
from playwright.sync_api import expect

from benchmarks.served import settle


@pytest.fixture
def page(visit):
    page = visit()
    page.get_by_role("link", name="Present").click()
    settle(page)
    return page


def test_the_tour(page):
    def go_on(title):
        page.get_by_role("button", name="Next").click()
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        settle(page)

    headlines = page.locator(".absa-head")
    expect(headlines).to_have_text(["Overall ± mixed"])
    go_on("Switch aspect")
    expect(page.locator(".switch .term")).to_have_text("waiter")  # it moves by itself
    page.get_by_role("button", name="pasta: + positive").click()
    expect(page.locator(".switch [style*='0.62']")).to_have_text("divine")
    go_on("Every aspect")
    expect(page.locator(".st-key-tour_heat_map .ytick text")).to_have_text(
        ["view +", "bed −", "staff +"]
    )
    go_on("The classic model")
    expect(headlines).to_have_count(4)
    go_on("Change a word")
    expect(headlines).to_have_text(["pasta + positive", "pasta − negative"])
    page.get_by_placeholder("Try a sentence").fill("The bus was filthy")
    page.keyboard.press("Enter")
    expect(headlines).to_have_text(["bus − negative", "bus + positive"])
    go_on("Where it fails")
    expect(page.get_by_test_id("stMetric")).to_have_count(3)


def test_what_if_follows_an_edit_and_a_strike(page):
    page.get_by_text("What if", exact=True).click()
    box = page.get_by_role("textbox", name="Edit the text")
    box.fill("The pasta was not divine but our waiter was rude")
    box.press("Control+Enter")
    expect(page.get_by_text("pasta: positive → negative")).to_be_visible()
    page.get_by_role("button", name="not", exact=True).click()
    expect(page.get_by_text("No verdict has changed.")).to_be_visible()
