import json
import shutil

import pytest

from absa_core import folders
from absa_core.models.catalogue import SHIPPED, model_names
from absa_core.models.saved import folder_for

ROWS = b"""text,aspect,label
The pasta was divine,pasta,positive
The <b>waiter</b> was rude,waiter,positive
"""


@pytest.fixture(autouse=True)
def owner(monkeypatch):
    monkeypatch.setenv("ABSA_OWNER", "everyone")


@pytest.fixture
def mine():
    return shutil.copytree(folders.checkpoints() / "atae-lstm", folder_for("mine"))


def on_show(open_page, name):
    return open_page("Models").selectbox(key="model_on_show").select(name).run()


def click(app, label):
    [button] = [each for each in app.main.button if each.label == label]
    return button.click().run()


def scoring(app):
    """A tab cannot be clicked here."""
    app.session_state.models_tab = "Score it"
    return app


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_model_has_a_card_and_cannot_be_changed(open_page, name):
    app = scoring(on_show(open_page, name)).run()
    assert not app.exception and not app.error
    assert any("Labels" in text.value for text in app.main.markdown)
    assert not {"Rename", "Delete"} & {button.label for button in app.main.button}


def test_using_a_model_puts_it_in_its_role(open_page, mine):
    app = click(on_show(open_page, "mine"), "Use this model")
    assert app.session_state.models_in_use["aspect"] == "mine"


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("config.json", json.dumps({"format": 99}), "format 99"),
        ("card.json", "{", "is damaged"),
        ("model.safetensors", "", "safetensors"),
    ],
)
def test_a_damaged_model_says_so_and_deleting_it_asks_first(
    open_page, mine, file, content, message
):
    (mine / file).write_text(content)
    app = on_show(open_page, "mine")
    assert message in app.main.error[0].value
    click(app, "Delete")
    assert "mine" in model_names()
    assert "Delete it" in [button.label for button in app.button]


def test_a_visitor_sees_only_the_shipped_models(open_page, mine, monkeypatch):
    monkeypatch.delenv("ABSA_OWNER")
    monkeypatch.setattr("absa_core.ui.owner._LOOPBACK", ())
    options = open_page("Models").selectbox(key="model_on_show").options
    assert [option.partition(":")[0] for option in options] == list(SHIPPED)


def test_an_upload_is_scored_and_its_mistake_opens_in_explore(open_page, mine):
    app = scoring(on_show(open_page, "mine")).run()
    app.selectbox(key="score_data_mine").select("own").run()
    app.file_uploader(key="score_upload").set_value(("rows.csv", ROWS, "text/csv")).run()
    click(app, "Score")
    assert [metric.value for metric in app.metric] == ["50.0%", "66.7%", "100.0%"]
    assert "&lt;b&gt;waiter" in app.get("html")[-1].proto.body

    click(app, "Open in Explore")
    scene = app.session_state.scene
    assert [scene.text[slice(*span)] for span in scene.spans] == ["waiter"]
    assert app.session_state.models_in_use["aspect"] == "mine"


def test_labels_that_the_model_lacks_are_refused(open_page, public_data):
    app = scoring(on_show(open_page, "bilstm")).run()
    app.selectbox(key="score_data_bilstm").select("trec").run()
    assert "labels that the model lacks" in click(app, "Score").main.error[0].value
