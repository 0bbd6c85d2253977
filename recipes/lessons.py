"""All the labelled lines that the students see: the teacher's, the written and the rewritten."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from absa_core.data.semeval import Sentence
from absa_core.text.document import Document
from recipes import rewrites
from recipes.labels import Line, Record, sentence_key, to_line

_LONGEST = 80  # words


def read_lines(teacher: Iterable[Record], written: Iterable[Record]) -> list[Line]:
    lines = (to_line(record) for records in (teacher, written) for record in records)
    return [line for line in lines if 0 < len(line.words) <= _LONGEST]


def word_counts(lines: list[Line]) -> Counter[str]:
    """Of the sentences as they were written, since a copy would repeat a slip."""
    originals = (line for line in lines if line.origin in ("review", "gold", "written"))
    return Counter(word for line in originals for word in line.words)


def with_rewrites(lines: list[Line]) -> list[Line]:
    """The lines, then rewritten and noisy copies under origins of their own."""
    random = Random(0)
    written = [line for line in lines if line.origin == "written"]
    labelled = [line for line in lines if line.origin == "gold"]
    natural = [line for line in lines if line.origin in ("review", "gold")]
    rewritten = [
        *rewrites.opinion_in_next_sentence(natural + written, random),
        *rewrites.followed(natural + written, random, len(natural) // 10),
        *rewrites.joined(labelled, natural, random, len(labelled) // 2),
    ]
    among = rewrites.joined(written, natural + written * 10, random, 3 * len(written))
    noisy = (
        replace(rewrites.noisy(line, random), origin=f"noisy {line.origin}")
        for line in lines
        if line.origin in ("gold", "written") or random.random() < 0.3
    )
    return [*lines, *rewritten, *(replace(x, origin="written, joined") for x in among), *noisy]


def with_semeval_spans(lines: list[Line], sentences: Iterable[Sentence]) -> list[Line]:
    """Adds SemEval's own spans for those of its sentences that the teacher was given."""
    given = {sentence_key("".join(line.words)) for line in lines if line.origin == "gold"}
    added = []
    for sentence in sentences:
        if sentence_key(sentence.text) in given:
            document = Document(sentence.text)
            spans = [document.locate(term.start, term.end) for term in sentence.terms]
            added.append(Line(document.words, "semeval", spans=spans))
    return lines + added
