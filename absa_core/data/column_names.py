"""The names that people give their columns."""

import re

# Within a role, an earlier name wins over a later one.
_NAMES = {
    "text": "text, review text, review, review body, review content, reviews, sentence, comment, "
    "comment text, comments, feedback, verbatim, body, content, full text, tweet, tweet text, "
    "message, response, answer, opinion, question, sentences, texts, remarks, description",
    "aspect": "aspect, aspect term, term, aspect category, topic, target, opinion target, aspects, "
    "topics, category, theme, feature, entity",
    "label": "label, polarity, sentiment, sentiment label, labels, class, gold, gold label, "
    "verdict, tone, emotion",
    "start": "start, from, begin, span start, start offset, char start, aspect start, term start",
    "end": "end, to, span end, end offset, char end, aspect end, term end",
    "kind": "kind, aspect kind",
    "date": "date, review date, created at, created, timestamp, datetime, submitted at, submitted, "
    "posted, published, recorded date, start date, review time, time, month, day, at",
    "rating": "rating, stars, star rating, overall rating, review rating, score, review score, "
    "star, overall, nps, csat, satisfaction, grade",
    "group": "group, segment, branch, store, location, site, region, product, product name, brand, "
    "hotel, restaurant, channel, country, city, plan, department, source, category",
    "id": "id, review id, respondent id, response id, row, index, no",
}
NAMES = {role: tuple(names.split(", ")) for role, names in _NAMES.items()}
TOPIC_NAMES = frozenset({"aspect category", "topic", "topics", "category", "theme"})

# Words that tell a column's role from inside a longer name, such as "Customer feedback".
KEY_WORDS = {
    "text": {"text", "review", "reviews", "comment", "comments", "feedback", "sentence"},
    "aspect": {"aspect", "topic"},
    "label": {"label", "polarity", "sentiment"},
    "date": {"date", "time", "timestamp"},
    "rating": {"rating", "stars", "score", "rate"},
    "group": {"group", "segment", "branch", "store", "region", "type"},
}

_ROLES = {name: role for role, names in reversed(NAMES.items()) for name in names}


def plain(name: str) -> str:
    """`reviewText`, `REVIEW_TEXT` and ` Review text: ` are all `review text`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def role_of(name: str) -> str | None:
    """The role that exactly this name usually has."""
    name = name.strip()
    return _ROLES.get(plain(name)) if len(name) < 40 and not name.endswith(("!", "?")) else None


def names_a_text(name: str) -> bool:
    """Whether a lone first line is a column's name and not a very short review."""
    words = plain(name[:80]).split()
    whose = {"customer", "guest", "user", "client", "product", "your", "survey", "open", "free"}
    return (
        role_of(name) == "text"
        or (len(words) == 2 and words[0] in whose and role_of(words[1]) == "text")
        or re.fullmatch(r"[Qq]\d+|[A-Za-z]+(_[A-Za-z\d]+)+", name.strip()) is not None
    )
