"""The third stage: the mean of the teachers labels every sentence of the corpora."""

import math
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor

from absa_core.errors import ModelError
from absa_core.models.config import NOT_MENTIONED
from absa_core.models.finder import tagged_ranges
from absa_core.models.model import choose_device
from absa_core.text.document import Document
from recipes.corpora import GOLD, UNLABELLED, write_records
from recipes.courses import EVIDENCE
from recipes.labels import Record, read_records
from recipes.teacher_network import HEADS, WEIGHTS, Teacher

LABELS = "labels.jsonl.xz"
_ABSENT = 0.97  # a topic at least this surely not mentioned is left out
_FAINT = 0.05  # a word with less weight is no evidence


def write_labels(work: Path, *, batch_size: int = 128, part_size: int = 10_000) -> Path:
    """Writes LABELS in `work`. A stopped call loses at most `part_size` sentences."""
    path, folder = work / LABELS, work / "label-parts"
    if path.exists():
        return path
    device = choose_device()
    teachers = [Teacher.load(w.parent).to(device) for w in sorted(work.glob(f"*/{WEIGHTS}"))]
    if not teachers:
        raise ModelError(f"There is no trained teacher in {work}.")
    records = [*read_records(work / UNLABELLED), *read_records(work / GOLD)]
    parts = []
    for first in range(0, len(records), part_size):
        some = sorted(records[first : first + part_size], key=lambda record: len(record["text"]))
        parts.append(folder / f"{first}-{first + len(some)}.jsonl.xz")
        if not parts[-1].exists():
            batches = (some[i : i + batch_size] for i in range(0, len(some), batch_size))
            write_records(parts[-1], (line for each in batches for line in label(teachers, each)))
            print(f"labelled {first + len(some):,} of {len(records):,}", flush=True)
    write_records(path, (record for part in parts for record in read_records(part)))
    shutil.rmtree(folder)
    return path


@torch.inference_mode()
def label(teachers: Sequence[Teacher], records: Sequence[Record]) -> list[Record]:
    """A corpus's own terms are judged where it marks any; otherwise those the teachers find."""
    documents = [Document(record["text"]) for record in records]
    readings = [teacher(documents) for teacher in teachers]
    tags = _mean(reading.tags for reading in readings).argmax(2).tolist()
    terms: list[tuple[int, Record]] = []
    for row, (record, document) in enumerate(zip(records, documents, strict=True)):
        own = record.get("terms")
        if own is None:
            spans = map(document.span, tagged_ranges(tags[row][: len(document.words)]))
            own = [{"start": start, "end": end} for start, end in spans]
        terms += [(row, term) for term in own]

    asked = [(row, documents[row].locate(term["start"], term["end"])) for row, term in terms]
    judged = [teacher.judge(own, asked) for teacher, own in zip(teachers, readings, strict=True)]
    term_logits = _mean(logits for logits, _ in judged).tolist()
    pointers = _mean(pointer.exp() for _, pointer in judged).tolist()
    logits = _mean(reading.logits for reading in readings).tolist()
    attention = _mean(reading.attention.exp() for reading in readings).tolist()

    lines = list(map(_line, records, documents, logits, attention))
    for (row, term), own_logits, pointer in zip(terms, term_logits, pointers, strict=True):
        said = _said(documents[row], own_logits, pointer, term)
        lines[row]["terms"].append({"start": term["start"], "end": term["end"]} | said)
    return lines


def _line(
    record: Record, document: Document, logits: list[list[float]], attention: list[list[float]]
) -> Record:
    known = record.get("topics", {}) | {"overall": record.get("overall")}
    heads = {}
    for name, own, weights in zip(HEADS, logits, attention, strict=True):
        gold = known.get(name) or {}
        absent = 1 / sum(math.exp(logit - own[3]) for logit in own) >= _ABSENT
        if name == "overall" or not absent or gold.get("gold", NOT_MENTIONED) != NOT_MENTIONED:
            heads[name] = _said(document, own, weights, gold)
    overall = heads.pop("overall")
    line = {"text": record["text"], "origin": record["origin"], "terms": [], "topics": heads}
    spans = {} if record.get("terms") is None else {"spans": record["spans"]}
    return line | {"overall": overall} | spans


def _said(document: Document, logits: list[float], weights: list[float], known: Record) -> Record:
    cited = sorted(range(len(document.words)), key=lambda word: -weights[word])[:EVIDENCE]
    said: Record = {
        "logits": [round(logit - max(logits), 1) for logit in logits],
        "evidence": [
            [document.starts[word], document.ends[word], round(weights[word], 2)]
            for word in cited
            if weights[word] >= _FAINT
        ],
    }
    return said | ({"gold": known["gold"]} if known.get("gold") else {})


def _mean(tensors: Iterable[Tensor]) -> Tensor:
    return torch.stack(list(tensors)).mean(0)
