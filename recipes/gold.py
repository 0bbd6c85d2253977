"""The public training sets' labels, on one record for each distinct sentence.

A record has `text`, `terms`, `topics`, `overall` and `spans`, as in the teacher's labels, with
`gold` and `opinion` (the spans that a person pointed at) in place of logits and evidence.
`terms` is None where the corpus marks none, and `topics` holds only what it annotates.
"""

import json
import re
import zipfile
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from absa_core.data.downloads import path_of
from absa_core.models.config import MIXED, NOT_MENTIONED, POLARITIES
from recipes import cases
from recipes.cases import Span
from recipes.labels import Record, sentence_key
from recipes.review_texts import as_typed
from recipes.topics import TOPIC_SETS

_RESTAURANT, _LAPTOP = TOPIC_SETS["restaurant"], TOPIC_SETS["product"]
_REST14 = ("food", "service", "price", "ambience", "miscellaneous")
_MEMD_TOPICS = {
    "Books": (),
    "Clothing": ("quality", "price", "design", "size", "service"),
    "Hotel": ("food", "service", "price", "location", "cleanliness"),
    "Laptop": _LAPTOP,
    "Restaurant": _RESTAURANT,
}
# MEMD marks a term only if it has an opinion. That teaches the finder where nothing else does.
_MEMD_FOR_THE_FINDER = ("Clothing", "Hotel")
_CEBAB_TOPICS = {"food": "food", "service": "service", "ambiance": "ambience"}
_CEBAB_LABELS = {"Negative": "negative", "Positive": "positive", "unknown": NOT_MENTIONED}
# A category such as DISPLAY#QUALITY belongs to the first topic that names one of its parts.
_CATEGORY_PARTS = {
    "price": {"price", "prices"},
    "cleanliness": {"cleanliness"},
    "food": {"food", "drinks", "food_drinks"},
    "service": {"service", "support", "shipping", "warranty"},
    "ambience": {"ambience"},
    "location": {"location"},
    "battery": {"battery"},
    "screen": {"display"},
    "performance": {"operation_performance"},
    "design": {"design_features", "looking"},
    "size": {"size", "portability"},
    "quality": {"quality"},
    "miscellaneous": {"anecdotes/miscellaneous"},
}


class Said(NamedTuple):
    category: str
    polarity: str
    opinion: Sequence[Span] = ()


def gold_records() -> list[Record]:
    """The first corpus with a sentence labels it. Later ones add topics and opinion words."""
    records: dict[str, Record] = {}
    for record in _all_records():
        first = records.setdefault(sentence_key(record["text"]), record)
        if first is not record:
            _add_to(first, record)
    return list(records.values())


def cebab_rows(split: str) -> list[Record]:
    with zipfile.ZipFile(path_of("cebab/CEBaB-v1.1.zip")) as archive:
        return list(json.loads(archive.read(f"CEBaB-v1.1/{split}.json")))


def memd_rows(domain: str, split: str) -> list[Record]:
    return list(json.loads(path_of(f"memd/{domain}/{split}.json").read_bytes()))


def _all_records() -> Iterator[Record]:
    yield from _semeval("semeval2014/Restaurants_Train_v2.xml", _REST14, every_term=True)
    yield from _semeval("semeval2014/Laptop_Train_v2.xml", (), every_term=True)
    yield from _semeval("mams/atsa/train.xml", (), every_term=True)
    for domain in cases.MEMD_DOMAINS:
        yield from _memd(domain)
    yield from _semeval("semeval2016/ABSA16_Restaurants_Train_SB1_v2.xml", _RESTAURANT)
    yield from _semeval("semeval2016/ABSA16_Laptops_Train_SB1_v2.xml", _LAPTOP)
    for case in cases.towe("14res/train") + cases.towe("14lap/train"):
        yield _record(case.text, [_term(case.span, case.label, case.opinion)])
    for row in cebab_rows("train_inclusive"):
        votes = {topic: row[f"{name}_aspect_majority"] for name, topic in _CEBAB_TOPICS.items()}
        topics = {t: _label(_CEBAB_LABELS[v]) for t, v in votes.items() if v in _CEBAB_LABELS}
        yield _record(" ".join(row["description"].split()), []) | {"topics": topics}


def _semeval(name: str, topics: Sequence[str], *, every_term: bool = False) -> Iterator[Record]:
    for sentence in cases.sentences(name):
        terms = [_term((term.start, term.end), term.polarity) for term in sentence.terms]
        said = [Said(category.name, category.polarity) for category in sentence.categories]
        if every_term or said:
            yield _record(sentence.text, terms, said, topics, every_term=every_term)


def _memd(domain: str) -> Iterator[Record]:
    terms = defaultdict(list)
    for case in cases.memd(domain, "Train"):
        terms[case.text].append(_term(case.span, case.label, case.opinion))
    every_term = domain in _MEMD_FOR_THE_FINDER
    for row in memd_rows(domain, "Train"):
        text, words = cases.joined_words(row["raw_words"].split())
        said = []
        for each in row["quadruples"]:
            cited = words[each["opinion"]["from"] : each["opinion"]["to"]]  # -1 to -1 if implied
            said.append(Said(each["category"], cases.MEMD_LABELS[each["sentiment"]], cited))
        own = list({(term["start"], term["end"]): term for term in terms.pop(text, ())}.values())
        yield _retyped(_record(text, own, said, _MEMD_TOPICS[domain], every_term=every_term))


def _retyped(record: Record) -> Record:
    """MEMD has spaces around punctuation, unlike the sentences that the teacher will label."""
    text = as_typed(record["text"])
    old, new = ([i for i, c in enumerate(each) if c != " "] for each in (record["text"], text))
    to = dict(zip(old, new, strict=True))

    def moved(spans: list[Span]) -> list[Span]:
        return [(to[start], to[end - 1] + 1) for start, end in spans]

    for said in [*(record["terms"] or ()), *record["topics"].values(), record["overall"]]:
        said["opinion"] = moved(said["opinion"])
        if "start" in said:
            [(said["start"], said["end"])] = moved([(said["start"], said["end"])])
    return record | {"text": text, "spans": record["spans"] and moved(record["spans"])}


def _record(
    text: str,
    terms: list[Record],
    said: Sequence[Said] = (),
    topics: Sequence[str] = (),
    *,
    every_term: bool = False,
) -> Record:
    """`said` is all that the sentence says, so any other of these `topics` is not mentioned."""
    by_topic = {t: _pooled([s for s in said if _topic_of(s.category) == t]) for t in topics}
    return {
        "text": text,
        "origin": "gold",
        "terms": terms if terms or every_term else None,
        "topics": {topic: own for topic, own in by_topic.items() if own["gold"] != MIXED},
        "overall": _pooled(said) if said else None,
        "spans": [(term["start"], term["end"]) for term in terms] if every_term else None,
    }


def _topic_of(category: str) -> str | None:
    parts = category.lower().split("#")
    return next((t for t, names in _CATEGORY_PARTS.items() if names.intersection(parts)), None)


def _pooled(said: Sequence[Said]) -> Record:
    sides = {each.polarity for each in said} - {"neutral"}
    if len(sides) > 1 or "conflict" in sides:
        gold = MIXED
    else:
        gold = min(sides, default="neutral" if said else NOT_MENTIONED)
    return _label(gold, [span for each in said for span in each.opinion])


def _label(gold: str | None, opinion: Sequence[Span] = ()) -> Record:
    return {"gold": gold, "opinion": list(opinion)}


def _term(span: Span, polarity: str, opinion: Sequence[Span] = ()) -> Record:
    gold = polarity if polarity in POLARITIES else None
    return {"start": span[0], "end": span[1]} | _label(gold, opinion)


def _add_to(first: Record, later: Record) -> None:
    """The two differ in spacing and punctuation, so offsets are carried over by their letters."""
    here, there = ([m.start() for m in re.finditer(r"[^\W_]", r["text"])] for r in (first, later))

    def letters(places: list[int], start: int, end: int) -> Span:
        return bisect_left(places, start), bisect_left(places, end)

    def moved(said: Record) -> list[Span]:
        ranges = (letters(there, *span) for span in said["opinion"])
        return [(here[a], here[b - 1] + 1) for a, b in ranges if a < b]

    cited = {letters(there, t["start"], t["end"]): moved(t) for t in later["terms"] or ()}
    for term in first["terms"] or ():
        if not term["opinion"]:
            term["opinion"] = cited.get(letters(here, term["start"], term["end"]), [])
    for topic, said in later["topics"].items():
        first["topics"].setdefault(topic, _label(said["gold"], moved(said)))
    if later["overall"] and not first["overall"]:
        first["overall"] = _label(later["overall"]["gold"], moved(later["overall"]))
