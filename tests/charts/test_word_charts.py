import pytest

from absa_core.charts.sentence import verdict_html
from absa_core.charts.words import attention_bars, contribution_waterfall, heat_map
from absa_core.results import GivenWords, Verdict, Word


def verdict(text, probabilities=None):
    starts = [i for i in range(len(text)) if text[i - 1 : i] in ("", " ")]
    words = tuple(
        Word(word, start, start + len(word), 1 / len(starts), (-1) ** n * (n + 1) / 10)
        for n, (word, start) in enumerate(zip(text.split(), starts, strict=True))
    )
    return Verdict(
        "positive", probabilities or {"positive": 0.9, "negative": 0.1}, GivenWords(words)
    )


def test_repeated_words_keep_their_own_bars():
    bars = attention_bars(verdict("the tea and the cake"))
    assert bars.data[0].x == (0, 1, 2, 3, 4)
    assert bars.layout.xaxis.ticktext == ("the", "tea", "and", "the", "cake")


def test_labels_are_not_read_as_markup():
    ticks = attention_bars(verdict("<b>x</b> $5$")).layout.xaxis.ticktext
    assert ticks == ("&lt;b&gt;x&lt;/b&gt;", "&#36;5&#36;")


def test_a_long_waterfall_stays_legible_and_adds_up():
    long = verdict(" ".join(["tea"] * 60))
    *steps, score = contribution_waterfall(long).data[0].y
    assert len(steps) < 20
    assert sum(steps) == pytest.approx(sum(word.contribution for word in long.words)) == score


def test_a_close_call_is_shown_as_one():
    close = verdict("so so", {"positive": 0.5, "neutral": 0.4, "negative": 0.1})
    assert "a close call: could be neutral" in verdict_html("so so", close)
    assert "close call" not in verdict_html("so so", verdict("so so"))


def test_the_heat_map_has_a_row_for_each_aspect(analyzer):
    figure = heat_map(analyzer.analyze("Great tea but awful cake", ["tea", "cake", "gym"]))
    assert figure.layout.yaxis.ticktext == ("tea +", "cake −")
    assert [row.z[0].index(max(row.z[0])) for row in figure.data] == [0, 3]
