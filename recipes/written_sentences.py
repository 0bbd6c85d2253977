"""The model-written, model-labelled sentences in `written/`, in the teacher's format."""

import re
from pathlib import Path

from absa_core.models.config import MIXED
from recipes.labels import OVERALL_LABELS, Record, sentence_key

FOLDER = Path(__file__).parent / "written"
DEVELOPMENT = FOLDER / "development.txt"
_LABELS = {"-": "negative", "0": "neutral", "+": "positive", "mixed": MIXED}
_RIVAL = -5.0  # the logit of every other label: about as sure as the teacher usually is


def development() -> list[Record]:
    """For choosing between models. Never trained on."""
    return _read(DEVELOPMENT)


def training() -> list[Record]:
    held_out = {sentence_key(record["text"]) for record in development()}
    files = sorted(set(FOLDER.glob("*.txt")) - {DEVELOPMENT})
    records = {sentence_key(record["text"]): record for file in files for record in _read(file)}
    return [record for key, record in records.items() if key not in held_out]


def _read(path: Path) -> list[Record]:
    return [_record(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def _record(line: str) -> Record:
    """kind | text | term:polarity:evidence; ... | topic:polarity:evidence; ... | overall"""
    kind, text, terms, topics, overall = (part.strip() for part in line.split("|"))

    def span(words: str) -> tuple[int, int]:
        found = re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE)
        if not found:
            raise ValueError(f"“{words}” is not in: {line}")
        return found.span()

    def said(sign: str, words: list[str], classes: int) -> Record:
        logits = [_RIVAL * (label != _LABELS[sign]) for label in OVERALL_LABELS[:classes]]
        evidence = [[*span(word), 1 / len(words)] for word in words]
        return {"logits": logits, "gold": _LABELS[sign], "evidence": evidence}

    def entries(field: str) -> list[tuple[str, str, list[str]]]:
        split = (entry.strip().rsplit(":", 2) for entry in field.split(";") if entry.strip())
        return [(name, sign, words.split()) for name, sign, words in split]

    def topic_said(sign: str, words: list[str]) -> Record:
        if sign != MIXED:
            return said(sign, words, 4)
        both = [0.0, _RIVAL, 0.0, _RIVAL]  # a topic has no such label: it is torn between two
        return {"logits": both, "evidence": said(sign, words, 4)["evidence"]}

    cited = [word for _, _, words in entries(terms) + entries(topics) for word in words]
    return {
        "text": text,
        "origin": "written",
        "kind": kind,
        "terms": [
            said(sign, words, 3) | dict(zip(("start", "end"), span(term), strict=True))
            for term, sign, words in entries(terms)
        ],
        "topics": {topic: topic_said(sign, words) for topic, sign, words in entries(topics)},
        "overall": said(overall, list(dict.fromkeys(cited))[:4], 4),
    }
