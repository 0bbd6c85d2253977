from urllib.parse import urlencode

from playwright.sync_api import expect

from benchmarks.served import settle

HOSTILE = "<b>Great</b> tea for $5 or $9 ![x](http://127.0.0.1:9/x.png) <script>alert(1)</script>"


def headlines(page):
    return page.locator(".absa-head")


def type_text(page, text):
    box = page.get_by_role("textbox", name="Text", exact=True)
    box.fill(text)
    box.press("Control+Enter")
    settle(page)


def type_aspect(page, aspect):
    box = page.get_by_role("combobox", name="Type any aspect")
    box.fill(aspect)
    expect(page.get_by_role("option").first).to_contain_text(aspect)
    box.press("Enter")
    settle(page)
    page.keyboard.press("Escape")


def test_the_demo_shows_each_verdict_with_its_word(visit):
    page = visit()
    expect(headlines(page)).to_have_text(
        ["pasta + positive", "waiter − negative", "Overall ± mixed"]
    )
    for card, word in enumerate(["divine", "rude"]):
        deepest = page.locator(f".st-key-aspect_{card} [style*='0.62']")
        expect(deepest).to_have_text(word)
    expect(page.locator(".st-key-aspect_0 .xtick")).to_have_count(9)  # both times "was"


def test_slanted_labels_keep_the_last_word(visit):
    text = "Nobody told us that the little sauna on the top floor was so wonderful"
    page = visit("/?" + urlencode({"text": text, "aspect": "sauna"}))
    expect(page.locator(".st-key-aspect_0 .xtick text").last).to_have_text("wonderful")
    expect(page.locator(".st-key-aspect_0 .xtick text").last).to_be_visible()


def test_a_verdict_is_corrected_from_the_keyboard(visit, server_home):
    page = visit()
    page.get_by_role("button", name="Wrong?").first.press("Enter")
    expect(page.locator("[role=menu]:focus-within")).to_be_visible()
    page.keyboard.press("End")
    expect(page.get_by_role("menuitem", name="It should be neutral")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Kept.")).to_be_visible()
    corrections = server_home / "corrections.json"
    assert '"label": "neutral", "aspect": "pasta"' in corrections.read_text(encoding="utf-8")
    corrections.unlink()


def test_words_are_chosen_by_mouse_and_by_keyboard(visit):
    page = visit()
    page.get_by_role("button", name="pasta", exact=True).click()
    expect(headlines(page)).to_have_text(["waiter − negative", "Overall ± mixed"])
    for key in ("ArrowRight",) * 4 + ("Enter",):
        page.keyboard.press(key)
    expect(headlines(page).first).to_have_text("our waiter − negative")


def test_markup_is_shown_as_typed(visit, server_home):
    page = visit()
    type_text(page, HOSTILE)
    aspect = "*$1$* <i>:smile:</i>"
    type_aspect(page, aspect)
    expect(headlines(page).filter(has_text=aspect)).to_contain_text("not mentioned")
    expect(page.get_by_text("neither in the text nor a known topic")).to_be_visible()
    expect(page.locator(".st-key-overall .absa-text")).to_have_text(HOSTILE)
    type_text(page, "<b> $5 $9")
    expect(page.locator(".st-key-overall .xtick")).to_have_text(list("<b>$5$9"))
    assert "alert(1)" not in server_home.with_name("server.log").read_text(encoding="utf-8")


def test_a_message_shows_users_text_as_typed(visit):
    name = "*a* $1$ :smile: :red[b] www.example.com http://example.com a@example.com -> <i> `c`"
    page = visit("/?" + urlencode({"text": "Tea", "model": name}))
    alert = page.get_by_test_id("stAlertContentError")
    assert name in alert.inner_text().replace("\u2060", "")
    assert alert.locator("a").count() == 0


def test_a_link_restores_text_aspects_and_model(visit, server_home):
    page = visit("/?text=Odd+%26+lovely+tea&span=13-16&aspect=gym&model=reference-atae-lstm")
    page.get_by_role("button", name="Make a link").click()
    link = page.locator("code", has_text="?text=").inner_text()
    assert "?" not in page.url
    other = visit(link)
    expect(other.get_by_role("textbox", name="Text", exact=True)).to_have_value("Odd & lovely tea")
    expect(headlines(other)).to_have_text(headlines(page).all_text_contents())
    expect(headlines(other)).to_have_count(3)
    assert "model=reference-atae-lstm" in link
    assert "lovely" not in server_home.with_name("server.log").read_text(encoding="utf-8")


def test_the_exported_file_opens_offline_with_text_as_text(visit, browser, tmp_path):
    page = visit()
    type_text(page, HOSTILE)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as one HTML file").click()
    download.value.save_as(tmp_path / "taken.html")

    offline, events = browser.new_page(offline=True), []
    for event in ("request", "dialog", "pageerror"):
        offline.on(event, lambda happened: events.append(happened))
    offline.goto((tmp_path / "taken.html").as_uri())
    expect(offline.locator(".absa-text").first).to_have_text(HOSTILE)
    expect(offline.locator(".waterfalllayer .point").first).to_be_attached()
    assert [event.url for event in events] == [offline.url]
    offline.close()


def test_a_chart_saves_a_png(visit):
    chart = visit().locator(".st-key-aspect_0 .js-plotly-plot")
    chart.hover()
    with chart.page.expect_download() as download:
        chart.locator(".modebar-btn").first.click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
