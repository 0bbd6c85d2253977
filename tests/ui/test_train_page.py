import pytest

import absa_core
from absa_core.data.corrections import add_corrections
from absa_core.data.examples import Example
from absa_core.models.saved import delete_model
from absa_core.training import background


@pytest.fixture
def started(monkeypatch):
    """The jobs that the app hands to a trainer."""
    jobs = []
    monkeypatch.setattr(background, "start", lambda job, name, **_: jobs.append((job, name)))
    return jobs


def said(app):
    return " ".join(each.value for each in (*app.markdown, *app.caption)).replace("\\", "")


def upload(app, name, content):
    app.selectbox(key="train_data").select("own").run()
    return app.file_uploader(key="train_upload").upload(name, content).run()


def test_the_sidebar_trains_on_the_starter_data_with_the_owners_corrections(open_page, started):
    correction = Example("We had soup.", "negative", "soup", (7, 11))
    add_corrections([correction])
    open_page("Train").button(key="sidebar_train").click().run()
    [(job, name)] = started
    assert (job.data, name, job.corrections) == ("starter", "starter-1", (correction,))


def test_an_upload_is_explained_and_its_columns_can_be_changed(open_page, labelled_file, started):
    app = upload(open_page("Train"), "dishes.csv", labelled_file.read_bytes())
    assert 'label from "sentiment"' in said(app) and "Topics to learn: tariff" in said(app)
    assert "Your file: dishes" in app.selectbox(key="sidebar_data").options
    next(box for box in app.selectbox if box.label == "Aspect column").select("(none)").run()
    app.button(key="page_train").click().run()
    assert started[0][0].role == "overall"


def test_a_bad_upload_is_named_and_cannot_be_trained_on(open_page, labelled_file):
    content = labelled_file.read_bytes().replace(b"soup,pos", b"soup,postive")
    app = upload(open_page("Train"), "dishes.csv", content)
    assert "Row 2 has the unknown label" in app.error[0].value
    assert "page_train" not in [button.key for button in app.button]


def test_a_finished_run_is_offered_until_its_model_is_deleted(open_page, labelled_file):
    absa_core.train(labelled_file, "mine", preset="scratch")
    app = upload(open_page("Train"), "dishes.csv", labelled_file.read_bytes())
    app.selectbox(key="preset").select("scratch").run()
    assert any("has been trained just so" in said.value for said in app.success)
    app.button(key="use_same").click().run()
    assert app.session_state.models_in_use["aspect"] == "mine"
    delete_model("mine")
    app.run()
    assert "has been deleted" in said(app)
    assert not app.info and not app.exception


def test_public_data_shows_its_terms_before_a_download(open_page, monkeypatch, tmp_path):
    monkeypatch.setenv("ABSA_DATA", str(tmp_path))
    app = open_page("Train").selectbox(key="sidebar_data").select("lap14").run()
    assert "not to be redistributed" in said(app)
    assert app.button(key="sidebar_train").disabled
    assert not app.button(key="sidebar_download").disabled


def test_a_probe_sentence_needs_its_aspect(open_page, started):
    app = open_page("Train")
    boxes = {box.label: box for box in app.text_input}
    boxes["Probe sentence"].set_value("We left late.").run()
    assert "Give the probe sentence an aspect" in app.error[0].value
    next(box for box in app.text_input if box.label == "Its aspect").set_value("punctuality").run()
    app.button(key="page_train").click().run()
    assert started[0][0].probe == Example("We left late.", "", "punctuality", is_topic=True)
