"""The first stage: the sentences that the teacher learns from, and those that it will label."""

import json
import lzma
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path
from random import Random

from absa_core.text.document import WINDOW, Document
from absa_core.text.words import is_latin
from recipes import cases, written_sentences
from recipes.gold import cebab_rows, gold_records, memd_rows
from recipes.labels import Record, sentence_key
from recipes.review_texts import amazon_reviews, subjqa_reviews

GOLD, UNLABELLED = "gold.jsonl.xz", "unlabelled.jsonl.xz"
SIZES = {"review": 165_000, "joined": 60_000, "negated": 20_000}

_HELD_OUT_XML = (
    "semeval2014/Restaurants_Test_Gold.xml",
    "semeval2014/Laptops_Test_Gold.xml",
    "semeval2016/EN_REST_SB1_TEST.xml.gold",
    "semeval2016/EN_LAPT_SB1_TEST_.xml.gold",
    *(f"mams/{task}/{split}.xml" for task in ("atsa", "acsa") for split in ("val", "test")),
)
_REVIEW_WORDS = range(3, 51)
_SHORT = 14  # words at most in each half of a joined sentence
_JOINERS = (", but ", " but ", ", and ", " and ", ", ", "; ")
_VERB = re.compile(r"\b(is|was|are|were)(n't| not)? (?=\w)")


def build_corpora(work: Path, *, limit: int | None = None) -> None:
    """Writes GOLD and UNLABELLED in `work`, with at most `limit` sentences of each origin."""
    if (work / GOLD).exists() and (work / UNLABELLED).exists():
        return
    random = Random(0)
    held_out = {sentence_key(s) for text in held_out_texts() for s in [text, *_sentences(text)]}
    taken: set[str] = set()

    def accepted(records: Iterable[Record], size: int | None) -> list[Record]:
        def is_new(record: Record) -> bool:
            text, key = record["text"], sentence_key(record["text"])
            if not key or key in taken or len(Document(text).words) > WINDOW:
                return False
            taken.add(key)
            return held_out.isdisjoint([key, *filter(None, map(sentence_key, _sentences(text)))])

        return list(islice(filter(is_new, records), min(filter(None, (size, limit)), default=None)))

    def unlabelled(origin: str, texts: Iterable[str]) -> list[Record]:
        return accepted(({"text": text, "origin": origin} for text in texts), SIZES[origin])

    every_gold = gold_records()
    gold = accepted(random.sample(every_gold, len(every_gold)), None)
    reviews = unlabelled("review", _review_sentences(random))
    texts = [record["text"] for record in reviews]
    joined = unlabelled("joined", _joined(texts, random))
    negated = unlabelled("negated", _negated(random.sample(texts, len(texts)), random))
    write_records(work / GOLD, gold)
    write_records(work / UNLABELLED, reviews + joined + negated)


def held_out_texts() -> Iterator[str]:
    """All that models are validated or tested on."""
    for name in _HELD_OUT_XML:
        yield from (sentence.text for sentence in cases.sentences(name))
    for case in chain(*map(cases.arts, ("rest", "laptop"))):
        yield case.text
    for case in chain(*map(cases.towe, ("14res/test", "14lap/test"))):
        yield case.text
    for split in ("Dev", "Test"):
        yield from (row["description"] for row in cebab_rows(split.lower()))
        for domain in cases.MEMD_DOMAINS:
            yield from (row["raw_words"] for row in memd_rows(domain, split))
    yield from (record["text"] for record in written_sentences.development())


def write_records(path: Path, records: Iterable[Record]) -> None:
    """The file has its name only once it is whole, so a stage can trust a file that is there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with lzma.open(partial, "wt", preset=1, encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
    partial.replace(path)


def _sentences(text: str) -> list[str]:
    document = Document(text)
    return [text[slice(*document.span(words))] for words in document.sentences()]


def _review_sentences(random: Random) -> Iterator[str]:
    """From each source in turn, so that Amazon's many only fill what the others leave."""
    cebab = (" ".join(row["description"].split()) for row in cebab_rows("train_inclusive"))
    streams = []
    for source in (cebab, subjqa_reviews(), amazon_reviews()):
        reviews = list(dict.fromkeys(source))
        random.shuffle(reviews)
        streams.append(chain.from_iterable(map(_sentences, reviews)))
    for text in chain.from_iterable(zip_longest(*streams, fillvalue="")):
        if len(text.split()) in _REVIEW_WORDS and is_latin(text):
            yield text


def _joined(texts: list[str], random: Random) -> Iterator[str]:
    """Two opinions in one sentence, so that each must be tied to its own aspect."""
    short = [text for text in texts if len(text.split()) <= _SHORT]
    for _ in range(2 * len(short)):
        first, second = random.choices(short, k=2)
        if not re.match(r"I\b|[A-Z]{2}", second):
            second = second[0].lower() + second[1:]
        yield first.rstrip(".!? ") + random.choice(_JOINERS) + second


def _negated(texts: list[str], random: Random) -> Iterator[str]:
    """With "not" put in, or taken out."""
    for text in texts:
        if verb := _VERB.search(text):
            negation = "" if verb[2] else random.choice((" not", "n't"))
            yield f"{text[: verb.end(1)]}{negation} {text[verb.end() :]}"
