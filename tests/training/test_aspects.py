from absa_core.data.examples import Example
from absa_core.training.aspects import TopicNames, as_terms_and_topics, topics_of


def test_spellings_of_a_topic_are_one_topic():
    names = ["Wi-Fi", "wifi", "pool & spa", "Pool and spa", "seat", "Seats", "Seat."]
    examples = [Example("Fine.", "positive", name) for name in names]
    assert topics_of(as_terms_and_topics(examples, TopicNames())) == ("Wi-Fi", "pool & spa", "seat")
