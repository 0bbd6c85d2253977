"""Terms with known labels from the public sets, for validating and scoring."""

import csv
import json
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from absa_core.data.downloads import path_of
from absa_core.data.semeval import Sentence, read_semeval
from absa_core.models.config import POLARITIES
from recipes import written_sentences
from recipes.labels import sentence_key
from recipes.rewrites import mistype

Span = tuple[int, int]
MEMD_DOMAINS = ("Books", "Clothing", "Hotel", "Laptop", "Restaurant")
MEMD_LABELS = {"NEG": "negative", "NEU": "neutral", "POS": "positive"}


@dataclass(frozen=True)
class Case:
    text: str
    span: Span
    label: str = ""
    opinion: tuple[Span, ...] = ()  # the words that a person pointed at
    group: str = ""


def sentences(name: str) -> list[Sentence]:
    return read_semeval(path_of(name).read_bytes())


def semeval(name: str) -> list[Case]:
    """Without `conflict`, as is usual."""
    return [
        Case(sentence.text, (term.start, term.end), term.polarity)
        for sentence in sentences(name)
        for term in sentence.terms
        if term.polarity in POLARITIES
    ]


def arts(domain: str) -> list[Case]:
    """The variants of one source sentence share a group."""
    rows = json.loads(path_of(f"arts/{domain}_test_enriched.json").read_bytes()).values()
    return [Case(r["sentence"], (r["from"], r["to"]), r["polarity"], group=r["id"]) for r in rows]


def memd(domain: str, split: str) -> list[Case]:
    """Each explicit term once, unless its annotations disagree."""
    cases = []
    for row in json.loads(path_of(f"memd/{domain}/{split}.json").read_bytes()):
        text, spans = joined_words(row["raw_words"].split())
        by_term = defaultdict(list)
        for said in row["quadruples"]:
            if said["aspect"]["from"] >= 0:
                by_term[said["aspect"]["from"], said["aspect"]["to"]].append(said)
        for (first, end), all_said in by_term.items():
            if len({said["sentiment"] for said in all_said}) == 1:
                opinions = (said["opinion"] for said in all_said)
                cited = tuple(spans[i] for o in opinions for i in range(o["from"], o["to"]))
                label = MEMD_LABELS[all_said[0]["sentiment"]]
                cases.append(Case(text, (spans[first][0], spans[end - 1][1]), label, cited))
    return cases


def towe(name: str) -> list[Case]:
    """Terms with their opinion words, and no polarity."""
    cases = []
    with path_of(f"towe/{name}.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            tagged = [word.rpartition("\\") for word in row["target_tags"].split()]
            text, spans = joined_words([word for word, _, _ in tagged])
            term = [span for span, (_, _, tag) in zip(spans, tagged, strict=True) if tag != "O"]
            tags = row["opinion_words_tags"].split()
            cited = tuple(span for span, tag in zip(spans, tags, strict=True) if tag[-1] != "O")
            if term and cited:
                cases.append(Case(text, (term[0][0], term[-1][1]), opinion=cited))
    return cases


def labelled(cited: list[Case], source: list[Case]) -> list[Case]:
    """TOWE's cases with the polarity that SemEval gives the same term of the same sentence."""

    def key(case: Case) -> tuple[str, str]:
        return sentence_key(case.text[: case.span[1]]), sentence_key(case.text[case.span[1] :])

    labels = {key(case): case.label for case in source}
    return [replace(case, label=labels[key(case)]) for case in cited if key(case) in labels]


def typed() -> list[Case]:
    """The development sentences, grouped by kind."""
    return [
        Case(record["text"], (term["start"], term["end"]), term["gold"], group=record["kind"])
        for record in written_sentences.development()
        for term in record["terms"]
    ]


def with_typos(cases: list[Case]) -> list[tuple[Case, Case]]:
    """Each case beside a copy with one slip in its longest opinion word."""
    random, pairs = Random(0), []
    for case in cases:
        start, end = max(case.opinion, key=lambda span: span[1] - span[0], default=(0, 0))
        if end - start < 3 or (start < case.span[1] and end > case.span[0]):
            continue
        word = slip = case.text[start:end]
        for _ in range(20):  # swapping a double letter changes nothing
            slip = slip if slip != word else mistype(word, random)
        shift = (len(slip) - len(word)) * (start < case.span[0])
        text = case.text[:start] + slip + case.text[end:]
        span = (case.span[0] + shift, case.span[1] + shift)
        pairs.append((case, replace(case, text=text, span=span, opinion=())))
    return pairs


def joined_words(words: list[str]) -> tuple[str, list[Span]]:
    """The words with a space between, and where each stands."""
    ends = list(accumulate(len(word) + 1 for word in words))
    spans = [(end - 1 - len(word), end - 1) for word, end in zip(words, ends, strict=True)]
    return " ".join(words), spans
