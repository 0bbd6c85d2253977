from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from absa_core.reviews.tallies import Tally, strengths_and_complaints
from absa_core.reviews.variants import merge_variants


def test_a_review_counts_once_for_an_aspect(opinions_of):
    opinions = opinions_of(["+bed +beds +Bed", "+bed -bed", "0bed -bed -wifi", "0bed", ""])
    assert opinions.tallies == [
        Tally("bed", neutral=1, positive=1, negative=1, mixed=1),
        Tally("wifi", negative=1),
    ]


def test_variants_take_the_commonest_name():
    spellings = {"Waiters": 1, "Waiter": 5, "waiter": 2, "waiter's": 1, "Wi-Fi": 1, "wifi": 3}
    others = {"dressing": 1, "dress": 1, "dresses": 2, "tea": 3, "teas": 2, "tease": 1}
    merged = merge_variants(spellings | others)
    assert [merged[s] for s in spellings] == ["waiter"] * 4 + ["wifi"] * 2
    assert [merged[s] for s in others] == ["dressing", "dresses", "dresses", "tea", "tea", "tease"]


@given(st.lists(st.text("abesS -'é", min_size=1, max_size=5).filter(str.strip)))
def test_merging_does_not_depend_on_order(spellings):
    merged = merge_variants(Counter(spellings))
    assert merged == merge_variants(Counter(reversed(spellings)))
    assert set(merged) == set(spellings)


def test_a_merge_by_the_user_still_counts_a_review_once(opinions_of):
    merged = opinions_of(["-wifi -internet", "+internet"]).merged({"internet": "wifi"})
    assert merged.tallies == [Tally("wifi", positive=1, negative=1)]
    assert merged.names["internet"] == "wifi"


def test_a_filter_leaves_out_reviews_and_their_aspects(opinions_of):
    opinions = opinions_of(["+bed", "-wifi", "-bed"])
    assert opinions.among(np.array([False, False, True])).tallies == [Tally("bed", negative=1)]
    assert opinions.among(np.zeros(3, bool)).tallies == []
    assert opinions_of(["", ""]).tallies == []


def test_three_mentions_do_not_outrank_three_hundred():
    few, many = Tally("few", positive=3), Tally("many", positive=240, negative=60)
    assert few.net > many.net == pytest.approx(0.6)
    assert many.interval == pytest.approx((0.502, 0.683), abs=1e-3)
    assert few.interval[0] < 0
    assert strengths_and_complaints([few, many])[0] == [many, few]


def test_a_strength_is_a_complaint_only_when_nothing_else_is():
    room, wifi = Tally("room", positive=90, negative=30), Tally("wifi", negative=9)
    assert strengths_and_complaints([room, wifi]) == ([room], [wifi])
    assert strengths_and_complaints([room]) == ([room], [room])


def test_a_pronoun_is_no_aspect(opinions_of):
    assert opinions_of(["+They +it -IT"]).tallies == [Tally("IT", negative=1)]


def test_a_main_complaint_leads_though_others_are_mentioned_more(opinions_of):
    opinions = opinions_of(["0a 0b 0c -wifi", "0a 0b 0c"])
    assert [tally.name for tally in opinions.leading(2)] == ["a", "b", "wifi"]
