import re

import pytest

from absa_core.models.checkpoint import save_model
from absa_core.models.saved import delete_model, folder_for
from absa_core.ui.inputs import EXAMPLES
from absa_core.ui.navigation import PAGES


def headlines(app):
    found = (
        re.search(r'class="absa-head">(.*?)<small', each.proto.body) for each in app.get("html")
    )
    return [re.sub("<.*?>", "", match[1]).strip() for match in found if match]


def test_it_opens_on_a_worked_example(open_page):
    assert headlines(open_page()) == ["pasta + positive", "waiter − negative", "Overall ± mixed"]


def test_every_example_works_in_all_three_views(open_page):
    app = open_page()
    app.toggle(key="why").set_value(True)
    for name, example in EXAMPLES.items():
        app.selectbox(key="example").set_value(name).run()
        assert app.text_area(key="text").value == example.text
        assert not (app.exception or app.error)
        assert len(headlines(app)) > 1
        assert any(text.value.startswith("The views") for text in app.text)


def test_a_set_of_topics_is_spelt_out(open_page):
    app = open_page()
    app.multiselect(key="topics").select("all restaurant topics").run()
    assert app.multiselect(key="topics").value[:3] == ["food", "service", "price"]
    assert {"service − negative", "price not mentioned"} < set(headlines(app))


def test_the_text_and_choices_survive_a_change_of_page(open_page):
    app = open_page()
    app.text_area(key="text").set_value("Lovely tea.").run()
    app.multiselect(key="topics").select("food").run()
    app.switch_page(str(PAGES["Models"][0])).run().switch_page(str(PAGES["Explore"][0])).run()
    assert headlines(app) == ["tea + positive", "food + positive", "Overall + positive"]


@pytest.mark.parametrize(
    ("text", "message", "verdicts"),
    [
        ("  ", "Type or paste a text", []),
        ("Loved it!", "No aspect was found", ["Overall + positive"]),
        ("料理はとても美味しかった", "read English", []),
        ("a " * 50_001, "100\\,000", []),
    ],
    ids=["empty", "no aspect", "another script", "too long"],
)
def test_a_text_that_cannot_be_judged_gets_the_reason(open_page, text, message, verdicts):
    app = open_page()
    app.text_area(key="text").set_value(text).run()
    assert any(message in alert.value for alert in (*app.info, *app.error))
    assert headlines(app) == verdicts


def test_many_verdicts_come_a_page_at_a_time(open_page):
    app = open_page()
    app.text_area(key="text").set_value("The tea was great. " * 30).run()
    assert len(headlines(app)) == 12 + 1


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"span": "x"}, "link is damaged"),
        ({"span": "2-99"}, "outside the text"),
        ({"model": "checkpoints/bilstm"}, "There is no model"),
    ],
)
def test_a_bad_link_gets_a_message(open_page, query, message):
    assert message in open_page(text="Lovely tea", **query).error[0].value


def test_a_model_deleted_while_in_use_gives_way_with_a_message(open_page, analyzer):
    save_model(analyzer.aspect_model, folder_for("mine"))
    app = open_page(text="Lovely tea", span="7-10", model="mine")
    assert app.selectbox(key="model_for_aspect").value == "mine"
    delete_model("mine")
    app.run()
    assert "is no longer here" in app.warning[0].value
    assert headlines(app)[0] == "tea + positive"


def test_any_labels_can_be_shown(open_page):
    app = open_page(text="Who painted this ceiling?", model="trec-bilstm")
    assert headlines(app)[-1] == "Overall HUM"
