import pytest

from absa_core.data.corrections import read_corrections
from absa_core.data.examples import Example
from absa_core.ui.scene import OPENING


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


@pytest.mark.parametrize("text", ["Great tea", "Loved it!", "We waited an hour", "Плохо", "?"])
def test_every_step_copes_with_the_audiences_sentence(open_page, text):
    app = open_page("Present")
    app.text_input(key="tour_text").set_value(text).run()
    for step in range(1, 7):
        assert app.header[0].value.startswith(f"{step} of 6")
        assert not (app.exception or app.error)
        assert app.info or app.get("html")
        if step < 6:
            press(app, "Next")


def test_the_last_step_reads_its_figures_from_the_card(open_page, analyzer):
    app = open_page("Present")
    app.session_state.tour_step = 5
    figure = analyzer.aspect_model.card.figures[0]
    assert app.run().metric[0].value == f"{figure.value:.0%}"


def test_the_audiences_sentence_goes_on_to_the_other_parts(open_page):
    app = open_page("Present")
    app.text_input(key="tour_text").set_value("Great tea").run()
    app.session_state.present_part = "What if"
    assert app.run().text_area(key="what_if_text").value == "Great tea"


def test_two_models_are_compared(open_page):
    app = open_page("Present")
    app.session_state.present_part = "Compare"
    app.run()
    assert [box.value for box in app.main.selectbox[-2:]] == ["atae-lstm", "reference-atae-lstm"]
    assert any("without GloVe" in caption.value for caption in app.caption)
    app.main.selectbox[-1].set_value("bilstm").run()
    assert sum("mixed</span>" in each.proto.body for each in app.get("html")) == 1


def test_a_correction_is_kept_and_can_be_removed(open_page):
    app = open_page("Present")
    app.session_state.present_part = "Correct"
    app.run().menu_button(key="aspect_1_correction").click("neutral").run()
    correction = Example(OPENING, "neutral", "waiter", (29, 35))
    assert read_corrections() == [correction]
    next(box for box in app.multiselect if box.label == "Remove").select(correction).run()
    press(app, "Remove the chosen")
    assert read_corrections() == []
