import pytest

from absa_core.explanations import summary, what_if, word_removal
from absa_core.results import GivenWords, Verdict, Word

TEXT = "We came at six. The tea was superb but the cake was stale."


@pytest.mark.parametrize("ask", [{"aspects": ["cake"]}, {"topics": ["food"]}])
def test_a_removal_is_what_really_happens_without_the_word(analyzer, ask):
    result = analyzer.analyze(TEXT, **ask).aspects[-1]
    falls = dict(
        zip((w.text for w in result.words), word_removal(analyzer, TEXT, result), strict=True)
    )
    without = analyzer.analyze("The tea was superb but the cake was .", **ask).aspects[0]
    expected = result.confidence - without.probabilities[result.label]
    assert falls["stale"] == pytest.approx(expected, abs=1e-4)
    assert (falls["cake"] is None) == (result.kind == "term")


def test_removals_on_a_long_text_are_bounded(analyzer):
    text = "The tea was superb and we were glad. " * 300
    falls = word_removal(analyzer, text, analyzer.analyze(text, []).overall)
    assert len(falls) == 2700
    assert 0 < sum(fall is not None for fall in falls) < 50


@pytest.mark.parametrize(
    ("falls", "said"),
    [
        ((0.0, 0.6), "The views agree: the model looked most at “bad”, that word pushed hardest"),
        ((0.6, 0.0), "The views disagree"),
        ((0.6, 0.0), "without “not” the verdict falls from 90% to 30%"),
        ((0.01, 0.02), "no single word's removal shakes the verdict"),
    ],
)
def test_the_summary_says_when_the_views_disagree(falls, said):
    words = (Word("not", 0, 3, 0.3, 0.5), Word("bad", 4, 7, 0.7, 2.0))
    assert said in summary(Verdict("positive", {"positive": 0.9}, GivenWords(words)), falls)


def test_what_if_follows_terms_through_an_edit(analyzer):
    before = analyzer.analyze("The tea was superb but the cake was stale.", ["tea", "cake"])
    after = what_if(analyzer, before, "Honestly, the cake was delicious.")
    assert [(r.aspect, r.label, r.span) for r in after.aspects] == [
        ("tea", "not_mentioned", None),
        ("cake", "positive", (14, 18)),
    ]
