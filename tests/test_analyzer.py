import copy
import gc
import json
import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import absa_core
from absa_core import AbsaError

DEMO = "The pasta was divine but our waiter was rude"
WORDS = "the a tea room staff was not very great awful but and , . ! It café 😍"
texts = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=30).map(" ".join)


def labels(analysis):
    return [(result.aspect, result.label) for result in analysis.aspects]


def test_terms_are_found_and_judged_on_their_own_words(analyzer):
    analysis = analyzer.analyze(DEMO)
    assert labels(analysis) == [("pasta", "positive"), ("waiter", "negative")]
    assert [result.top_word.text for result in analysis.aspects] == ["divine", "rude"]
    assert analysis.overall.label == "mixed"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("THE MATTRESSES ARE DREADFUL", {"mattress": "negative"}),
        ("The driver wasn’t polite.", {"driver": "negative"}),
        ("Our room was on the third floor.", {"room": "neutral"}),
        ("Tasty soup/bread,rude host", {"soup": "positive", "host": "negative"}),
        ("🎉 Superb rosé but bland paella", {"rose": "positive", "paella": "negative"}),
        ("the cake was delicous but the tea was terible", {"cake": "positive", "tea": "negative"}),
        ("I ordered the steak. It was overcooked.", {"steak": "negative"}),
        ("The steak was superb. It was raining, sadly.", {"steak": "positive"}),
        ("I wish the cable were longer.", {"cable": "negative"}),
        ("No complaints about the shower.", {"shower": "positive"}),
        ("Nobody came to our table for ages.", {"service": "negative", "staff": "negative"}),
        ("Totally overpriced.", {"cost": "negative", "food": "not_mentioned"}),
    ],
)
def test_what_people_type(analyzer, text, expected):
    assert dict(labels(analyzer.analyze(text, list(expected)))) == expected


def test_each_kind_of_aspect(analyzer):
    span, term, topic, unknown = analyzer.analyze(
        DEMO, [(29, 35), "Pastas", "staff", "gym"]
    ).aspects
    assert (span.aspect, span.kind, span.start, span.end) == ("waiter", "term", 29, 35)
    assert (term.aspect, term.kind, term.start, term.end) == ("Pastas", "term", 4, 9)
    assert list(term.probabilities) == ["negative", "neutral", "positive"]
    assert (topic.kind, topic.label, topic.start) == ("topic", "negative", None)
    assert (unknown.kind, unknown.label) == ("unknown", "not_mentioned")
    assert (unknown.probabilities, unknown.words) == ({}, ())


def test_each_mention_is_judged_in_its_own_sentence(analyzer):
    first, second = analyzer.analyze(
        "Day one's tea was lovely. Today's tea was vile.", "tea"
    ).aspects
    assert (first.label, second.label) == ("positive", "negative")
    assert (first.words[-1].end, second.words[0].start) == (25, 26)


def test_a_topic_is_a_topic_even_where_its_word_occurs(analyzer):
    text = "The food was great. We parked outside. The soup was awful."
    results = analyzer.analyze(text, topics=["food", "price"]).aspects
    assert [(r.aspect, r.kind, r.label) for r in results] == [
        ("food", "topic", "positive"),
        ("food", "topic", "negative"),
        ("price", "topic", "not_mentioned"),
    ]


def test_a_set_of_topics_goes_by_its_name(analyzer):
    asked = [result.aspect for result in analyzer.analyze(DEMO, topics="Restaurant").aspects]
    assert asked == ["food", "service", "price", "ambience", "location"]
    assert len(analyzer.topics) == 12


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Loved it!", "positive"),
        ("We came on Friday. The room was filthy. We left on Sunday.", "negative"),
        ("The room was wonderful. The staff were horrible.", "mixed"),
    ],
)
def test_overall(analyzer, text, label):
    overall = analyzer.analyze(text).overall
    assert overall.label == label == max(overall.probabilities, key=overall.probabilities.get)


def test_the_end_of_a_run_on_sentence_is_read(analyzer):
    text = "we walked along the road and " * 116 + "the coffee was disgusting"
    analysis = analyzer.analyze(text, ["coffee"], topics=["food"])
    assert labels(analysis) == [("coffee", "negative"), ("food", "negative")]
    assert len(analysis.overall.words) == 700
    assert analyzer.find_terms(text)[-1] == analysis.aspects[0].span


@given(texts)
def test_probabilities_attention_and_contributions_add_up(analyzer, text):
    analysis = analyzer.analyze(text, [(0, 1)], topics=["food"])
    assert sum(analysis.overall.probabilities.values()) == pytest.approx(1, abs=1e-5)
    assert sum(word.attention for word in analysis.overall.words) == pytest.approx(1, abs=1e-5)
    alone = analyzer.analyze(text.replace(".", ",").replace("!", ","), []).overall
    for verdict in (*analysis.aspects, alone):
        logs = {label: math.log(p) for label, p in verdict.probabilities.items()}
        score = logs[verdict.label] - sum(logs.values()) / len(logs)
        assert sum(word.contribution for word in verdict.words) == pytest.approx(score, abs=1e-3)
        assert sum(word.attention for word in verdict.words) == pytest.approx(1, abs=1e-5)


@given(st.text(min_size=1).filter(lambda text: any(map(str.isalnum, text))))
def test_any_text_keeps_its_offsets(analyzer, text):
    analysis = analyzer.analyze(text)
    for verdict in (*analysis.aspects, analysis.overall):
        assert all(text[word.start : word.end] == word.text for word in verdict.words)
    assert all(text[result.start : result.end] == result.aspect for result in analysis.aspects)


def test_a_result_does_not_depend_on_its_batch(analyzer):
    batch = [DEMO, "Bad.", "tea " * 300, "Great tea, awful room. It was noisy.", DEMO] * 30
    for together in analyzer.analyze_many(batch, ["tea", "pasta", "service"])[:5]:
        alone = analyzer.analyze(together.text, ["tea", "pasta", "service"])
        pairs = zip(
            (*alone.aspects, alone.overall), (*together.aspects, together.overall), strict=True
        )
        for one, other in pairs:
            assert one.probabilities == pytest.approx(other.probabilities, abs=1e-5)
            attention = [word.attention for word in other.words]
            assert [word.attention for word in one.words] == pytest.approx(attention, abs=1e-5)


def test_threads_get_their_own_answers(analyzer):
    cases = [(f"Tea {n} was {word}", word) for n in range(20) for word in ("great", "awful")]
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda c: analyzer.analyze(c[0], "tea").aspects[0].top_word.text, cases)
    assert list(found) == [word for _, word in cases]


def test_many_texts_take_one_list_each_and_an_empty_one_keeps_its_place(analyzer):
    first, empty, last = analyzer.analyze_many(iter([DEMO, " ", DEMO]), [[(4, 9)], ["tea"], None])
    assert labels(first) == [("pasta", "positive")]
    assert (labels(empty), empty.overall.label) == ([("tea", "not_mentioned")], "unknown")
    assert [result.aspect for result in last.aspects] == ["pasta", "waiter"]
    assert analyzer.analyze_many([]) == []


def test_another_script_gets_a_note_and_no_verdict(analyzer):
    analysis = analyzer.analyze("Еда была ужасной", ["Еда"], topics=["food"])
    assert "English" in analysis.note
    assert analysis.overall.label == "unknown"
    assert [result.probabilities for result in analysis.aspects] == [{}, {}]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((" \n",), "no text"),
        ((None,), "must be a string"),
        (("a" * 100_001,), "limit is 100,000"),
        ((DEMO, [f"a{n}" for n in range(101)]), "limit is 100"),
        ((DEMO, [(40, 45)]), "outside the text"),
        ((DEMO, [(-1, 3)]), "outside the text"),
        ((DEMO, [(3, 4)]), "holds no word"),
        ((DEMO, [""]), "aspect is empty"),
        ((DEMO, [7]), "string or a"),
        ((DEMO, None, "resturant"), "Sets: restaurant, hotel, product"),
    ],
)
def test_bad_input_is_refused_with_the_reason(analyzer, arguments, reason):
    with pytest.raises(AbsaError, match=reason):
        analyzer.analyze(*arguments)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((DEMO,), "list of texts"),
        (([DEMO, float("nan")],), r"texts\[1\]"),
        (([DEMO], [["a"], ["b"]]), "1 texts but 2 lists"),
    ],
)
def test_bad_batches_are_refused_with_the_reason(analyzer, arguments, reason):
    with pytest.raises(AbsaError, match=reason):
        analyzer.analyze_many(*arguments)
    assert gc.isenabled()


def test_unknown_models_and_devices_are_named():
    with pytest.raises(AbsaError, match=r"no model “nope”.*atae-lstm"):
        absa_core.load("nope")
    with pytest.raises(AbsaError, match="“abacus” is not available"):
        absa_core.load(device="abacus")


def test_an_analysis_can_be_copied_and_sent_without_the_models(analyzer):
    analysis = analyzer.analyze(DEMO)
    sent = pickle.dumps(analysis)
    assert len(sent) < 20_000
    for other in (pickle.loads(sent), copy.deepcopy(analysis)):
        assert json.dumps(other.to_dict()) == json.dumps(analysis.to_dict())


def test_a_notebook_shows_the_tinted_sentence(analyzer):
    shown = analyzer.analyze("<b>Superb</b> tea", ["tea"])._repr_html_()
    assert "<b>" not in shown
    assert '%">Superb</span>' in shown


def test_the_top_word_is_the_one_among_the_words(analyzer):
    analysis = analyzer.analyze("We came at six. The tea was awful. We left.", ["tea"])
    for verdict in (*analysis.aspects, analysis.overall):
        assert verdict.top_word == max(verdict.words, key=lambda word: word.attention)
