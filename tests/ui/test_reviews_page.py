from datetime import date

import pytest
from lxml import html

from absa_core import Analyzer
from absa_core.data.corrections import read_corrections
from absa_core.ui.navigation import PAGES

REVIEWS = (
    "date,branch,review\n"
    + "01/02/2026,Leeds,The wifi was terrible.\n" * 3
    + "02/03/2026,York,The breakfast was wonderful.\n" * 2
    + "02/03/2026,York,The waiters were rude.\n"
)


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))


def answer(app):
    assert not app.exception
    cards = next(each.proto.body for each in app.get("html") if "absa-cards" in each.proto.body)
    return [
        " ".join(line.xpath("b/text() | text()")) for line in html.fromstring(cards).xpath("//li")
    ]


def upload(app, content, name="mine.csv"):
    app.file_uploader[0].set_value((name, content.encode(), "text/csv")).run()
    assert not app.exception
    return app


def in_tab(app, title):
    app.session_state["reviews_tab"] = title
    assert not app.run().exception
    return app


@pytest.fixture
def page(open_page):
    return upload(open_page("Reviews"), REVIEWS)


def test_it_opens_on_the_sample_marked_as_invented(open_page):
    app = open_page("Reviews")
    assert len(answer(app)) == 6
    assert any("invented" in caption.value for caption in app.caption)
    for title in ("Trend", "Groups", "Ratings"):
        assert in_tab(app, title).get("plotly_chart")


def test_filters_and_merges_never_run_the_model_again(page, monkeypatch):
    real = Analyzer.analyze_many
    monkeypatch.setattr(
        Analyzer, "analyze_many", lambda self, texts, *a: real(self, [None] * len(texts), *a)
    )
    labelled(page.multiselect, "Count these").set_value(["wifi", "waiters"]).run()
    labelled(page.button, "Merge").click().run()
    assert answer(page)[1].startswith("wifi , in 4 of its 4 reviews")
    labelled(page.toggle, "Filter").set_value(True).run()
    labelled(page.multiselect, "Groups").set_value(["York"]).run()
    assert answer(page)[1].startswith("wifi , in 1 of its 1 review")
    labelled(page.text_input, "Containing").set_value("zebra").run()
    assert page.info[0].value == "No review passes the filter."


def test_an_analysis_survives_a_change_of_page_and_is_one_visitors(page, open_page):
    labelled(page.radio, "Look for").set_value("A set of topics").run()
    before, job = answer(page), page.session_state["reviews_job"]
    assert before[0].startswith("food")
    page.switch_page(str(PAGES["Models"][0])).run().switch_page(str(PAGES["Reviews"][0])).run()
    assert answer(page) == before and page.session_state["reviews_job"] is job
    assert not any("mine" in caption.value for caption in open_page("Reviews").caption)


def test_ambiguous_dates_are_asked_about_and_can_then_filter(page):
    assert "Trend" not in [tab.label for tab in page.tabs]
    labelled(page.radio, "To show the trend").set_value("The month comes first").run()
    assert "2 Jan 2026" in in_tab(page, "Trend").get("plotly_chart")[0].proto.spec
    labelled(page.toggle, "Filter").set_value(True).run()
    labelled(page.slider, "Dates").set_range(date(2026, 1, 3), date(2026, 2, 3)).run()
    assert [line.split()[0] for line in answer(page)] == ["breakfast", "waiters"]


def test_pasted_lines_are_whole_reviews(open_page):
    app = open_page("Reviews")
    app.toggle(key="reviews_pasting").set_value(True).run()
    app.text_area(key="reviews_pasted").set_value('Review\n"Great" view,awful bed\n')
    labelled(app.button, "Analyse these").click().run()
    rows = app.session_state["reviews_job"].rows
    assert [row.cells for row in rows] == [("Review",), ('"Great" view,awful bed',)]


def test_a_bad_file_is_named_and_a_missing_text_column_can_be_chosen(page):
    assert "Line 3" in upload(page, "id,review\n1,Fine\n2,Hot, tasty\n").error[0].value
    assert "no column of text" in upload(page, "id,stars\n1,2\n").error[0].value
    labelled(page.selectbox, "Text column").set_value("stars").run()
    assert not page.error and "No opinion" in page.info[0].value


def test_a_wrong_upload_leaves_the_analysis_standing(page):
    before = answer(page)
    assert "PDF" in upload(page, "%PDF-1.7", "scan.csv").error[0].value
    assert answer(page) == before


def test_a_model_put_to_use_elsewhere_is_offered(page):
    page.selectbox(key="model_for_aspect").set_value("reference-atae-lstm").run()
    assert any("Judged by atae" in caption.value for caption in page.caption)
    labelled(page.button, "Judge again").click().run()
    assert any("Judged by reference" in caption.value for caption in page.caption)


def test_checking_verdicts_gives_an_accuracy_and_corrections(page):
    for button in ["Should be neutral", "Not an aspect", *["Right"] * 4, "Keep 1 fix"]:
        labelled(in_tab(page, "Can I trust this?").button, button).click()
    said = " ".join(each.value for each in in_tab(page, "Can I trust this?").markdown)
    assert "4 of 6 right: 67%" in said and "between 30% and 90%" in said
    [fix] = read_corrections()
    assert (fix.label, fix.text[slice(*fix.span)]) == ("neutral", fix.aspect)


def test_a_visitor_can_only_download_fixes(page, monkeypatch):
    monkeypatch.setattr("absa_core.ui.reviews.trust.is_owner", lambda: False)
    labelled(in_tab(page, "Can I trust this?").button, "Should be neutral").click()
    assert in_tab(page, "Can I trust this?").download_button[0].label == "Download 1 fix"
    assert not any(button.label.startswith("Keep") for button in page.button)


def test_a_typed_aspect_that_nobody_mentions_is_said_so(page):
    assert labelled(page.radio, "Look for").set_value("Aspects that I type").run().info
    labelled(page.text_input, "Aspects").set_value("Waiter, sauna").run()
    assert [line.split()[0] for line in answer(page)] == ["Waiter"]
    assert any("Never mentioned" in each.value and "sauna" in each.value for each in page.caption)


@pytest.mark.parametrize("model", ["atae-lstm", "bilstm"])
@pytest.mark.parametrize("cells", [",,", "2026-01-01,3,A", "soon,4.5,A"])
def test_every_tab_copes_with_next_to_no_data(page, model, cells):
    upload(
        page, f"date,rating,branch,review\n{cells},Great soup.\n2026-02-01,2,B,\n,,,Awful soup.\n"
    )
    labelled(page.selectbox, "Model").set_value(model).run()
    for title in [tab.label for tab in page.tabs]:
        assert not in_tab(page, title).error
    assert answer(page)[0].startswith("soup" if model == "atae-lstm" else "overall")
