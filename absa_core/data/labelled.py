"""Labelled examples from a user's table, SemEval XML or TREC lines."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal, TextIO

from absa_core.data.column_names import TOPIC_NAMES, plain
from absa_core.data.columns import LabelledColumns, guess_labelled_columns
from absa_core.data.examples import Dataset, Example, LeftOut
from absa_core.data.labels import classes_of, is_missing, one_spelling
from absa_core.data.sources import Source
from absa_core.data.tables import Table, check_size, first_line, read_table, table_of
from absa_core.data.trec import is_trec, read_trec
from absa_core.data.workbooks import is_workbook
from absa_core.errors import DataError

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS = 500_000
MIN_EXAMPLES = 20
MIN_TEXTS = 10
MAX_CLASSES = 100

Aspects = Literal["terms", "categories", "both"]


@dataclass(frozen=True)
class Labelled:
    """A data set, and how it was understood. XML and TREC lines have no table or columns."""

    dataset: Dataset
    form: Literal["table", "semeval", "trec"]
    table: Table | None = None
    columns: LabelledColumns | None = None

    @property
    def understood(self) -> str:
        """In words for the user."""
        if not (self.table and self.columns):
            return "Read as SemEval XML." if self.form == "semeval" else "Read as TREC's lines."
        roles = (f'{role} from "{name}"' for role, name in vars(self.columns).items() if name)
        return " ".join([f"Read {', '.join(roles)}.", *self.table.notes])


def read_labelled(
    file: "str | Path | bytes | pd.DataFrame",
    name: str | None = None,
    *,
    text: str | None = None,
    label: str | None = None,
    aspect: str | None = None,
    sheet: str | None = None,
    has_header: bool | None = None,
    keep_conflict: bool = True,
    max_bytes: int | None = None,
) -> Labelled:
    """Read a path, bytes with their file name, or a DataFrame.

    `text`, `label` and `aspect` name a table's columns in place of the guess, and `aspect=""`
    ignores its aspects. SemEval XML gives its terms and its categories.
    """
    if isinstance(file, str | Path | bytes):
        source = Source.of(file, name)
        check_size(source, max_bytes)
        first = "" if is_workbook(source) else first_line(source)
        if re.match(r"<(\?xml|!--|sentences|reviews)", first, re.I) or source.suffix == ".xml":
            dataset = from_semeval(source.read(), _stem(source.name), keep_conflict=keep_conflict)
            return Labelled(dataset, "semeval")
        if is_trec(first):
            examples = tuple(read_trec(source.lines()))
            _check_limit(len(examples), source.name)
            return Labelled(Dataset(_stem(source.name), examples), "trec")
        table = read_table(source.content, source.name, sheet=sheet, has_header=has_header)
    else:
        table = table_of(file, name or "The DataFrame")
    columns = guess_labelled_columns(table, text=text, label=label, aspect=aspect)
    return Labelled(
        from_table(table, columns, keep_conflict=keep_conflict), "table", table, columns
    )


def from_table(table: Table, columns: LabelledColumns, *, keep_conflict: bool = True) -> Dataset:
    """Aspects under a name like "topic" or "category" are topics, unless they have offsets."""
    names = (columns.text, columns.label, columns.aspect, columns.start, columns.end, columns.kind)
    places = [None if name is None else table.index(name) for name in names]
    for place, count in Counter(places).items():
        if place is not None and count > 1:
            raise DataError(f'The column "{table.columns[place]}" is chosen for two roles.')
    are_topics = plain(columns.aspect or "") in TOPIC_NAMES

    def examples() -> Iterator[tuple[int, Example]]:
        for row in table.rows():
            text, label, aspect, start, end, kind = (
                "" if place is None else row.cells[place] for place in places
            )
            if columns.start is None:
                text = text.strip()
            if columns.aspect is None:
                yield row.number, Example(text, label)
            elif span := _span(row.number, text, aspect, start, end):
                yield row.number, Example(text, label, text[slice(*span)], span)
            else:
                is_topic = kind.strip().casefold() == "topic" if kind.strip() else are_topics
                yield row.number, Example(text, label, aspect, is_topic=is_topic)

    return _dataset(_stem(table.name), examples(), "Row", keep_conflict)


def from_semeval(
    data: bytes, name: str, *, aspects: Aspects = "both", keep_conflict: bool = True
) -> Dataset:
    """Rows that are left out are known by their sentence's line."""
    from absa_core.data.semeval import read_semeval

    def examples() -> Iterator[tuple[int, Example]]:
        for sentence in read_semeval(data):
            text, line = sentence.text, sentence.line
            terms = sentence.terms if aspects != "categories" else ()
            categories = sentence.categories if aspects != "terms" else ()
            for term in terms:
                yield line, Example(text, term.polarity, term.text, (term.start, term.end))
            for category in categories:
                topic = category.name.removeprefix("anecdotes/")
                yield line, Example(text, category.polarity, topic, is_topic=True)
            if not terms and not categories:
                yield line, Example(text, "", aspect="")

    return _dataset(name, examples(), "Line", keep_conflict)


def check_trainable(dataset: Dataset) -> None:
    """Refuse data that leaves nothing to learn, or nothing to hold out."""
    examples = dataset.examples
    labels = Counter(example.label for example in examples)
    if len(labels) == 1:
        raise DataError(
            f'Every example in {dataset.name} is "{examples[0].label}". '
            "Training needs at least two classes."
        )
    if len(examples) < MIN_EXAMPLES:
        raise DataError(
            f"{dataset.name} has {len(examples)} examples, which is too few: training needs at "
            f"least {MIN_EXAMPLES}, and a few hundred to do well."
        )
    texts = len({example.text for example in examples})
    if texts < MIN_TEXTS:
        raise DataError(
            f"{dataset.name} has too few different texts ({texts}): training needs at least "
            f"{MIN_TEXTS}, so that some can be held out."
        )
    if len(labels) > min(MAX_CLASSES, len(examples) // 2):
        raise DataError(
            f"{dataset.name} has {len(labels):,} different labels in {len(examples):,} examples, "
            f'such as "{examples[0].label[:60]}". Is the right column chosen as the label? '
            f"Training takes up to {MAX_CLASSES} classes, with several examples of each."
        )


def write_tsv(examples: Iterable[Example], stream: TextIO) -> None:
    """Write examples with aspects so that `read_labelled` gives them back.

    The columns are text, aspect and polarity, then start, end and kind. Open a file for this
    with `encoding="utf-8", newline=""`.
    """
    writer = csv.writer(stream, dialect="excel-tab")
    writer.writerow(["text", "aspect", "polarity", "start", "end", "kind"])
    for each in examples:
        kind = "topic" if each.is_topic else "term"
        writer.writerow([each.text, each.aspect, each.label, *(each.span or ("", "")), kind])


def _stem(name: str) -> str:
    return PurePath(name).stem


def _check_limit(count: int, name: str) -> None:
    if count > MAX_ROWS:
        raise DataError(f"{name} has over {MAX_ROWS:,} rows, the limit for labelled data.")


def _span(number: int, text: str, aspect: str, start: str, end: str) -> tuple[int, int] | None:
    if not text.strip() or not aspect.strip() or (is_missing(start) and is_missing(end)):
        return None
    where = f'Row {number}: the offsets "{start}" to "{end}" of "{aspect.strip()}"'
    if not all(re.fullmatch(r"\s*-?\d{1,9}(\.0+)?\s*", cell) for cell in (start, end)):
        raise DataError(f"{where} are not whole numbers.")
    first, last = int(float(start)), int(float(end))
    if first == last <= 0:  # how data sets mark an aspect that is only implied
        return None
    there = text[first:last]
    if not 0 <= first < last <= len(text) or there.casefold().split() != aspect.casefold().split():
        raise DataError(f'{where} miss it: the text there is "{there[:60]}".')
    return first, last


def _fault(example: Example) -> str | None:
    if not example.text.strip():
        return "no text"
    if example.aspect is not None and example.aspect.strip() in ("", "NULL"):
        return "no aspect"
    if is_missing(example.label):
        return "no label"
    if "\ufffd" in example.text:
        return "unreadable characters"
    return None


def _dataset(
    name: str, numbered: Iterable[tuple[int, Example]], unit: str, keep_conflict: bool
) -> Dataset:
    rows = list(islice(numbered, MAX_ROWS + 1))
    _check_limit(len(rows), name)
    left_out, usable = defaultdict(list), []
    for number, example in rows:
        if reason := _fault(example):
            left_out[reason].append(number)
        else:
            usable.append((number, example))

    classes = classes_of([(number, example.label) for number, example in usable], unit)
    aspects = one_spelling(Counter(e.aspect for _, e in usable if e.aspect and not e.span))
    examples = []
    for number, example in usable:
        label = classes[example.label]
        if label == "conflict" and not keep_conflict:
            left_out["labelled conflict"].append(number)
        elif example.aspect and not example.span:
            examples.append(replace(example, label=label, aspect=aspects[example.aspect]))
        else:
            examples.append(replace(example, label=label))

    reasons = tuple(LeftOut(reason, tuple(numbers)) for reason, numbers in left_out.items())
    if not examples:
        raise DataError(f"{name} has no labelled examples. {'; '.join(map(str, reasons))}.")
    return Dataset(name, tuple(examples), left_out=reasons)
