"""Data sets by name: the public ones, and the starter data that ships with the package."""

import hashlib
import zipfile
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from absa_core.data.downloads import download, missing, path_of, public_files, require
from absa_core.data.examples import Dataset, Example, LeftOut
from absa_core.data.labelled import from_semeval, read_labelled
from absa_core.data.trec import read_trec
from absa_core.errors import DataError

__all__ = ["BUILT_IN", "PUBLIC", "STARTER", "PublicSet", "download", "load_dataset", "path_of"]

STARTER, STARTER_TEXTS = "starter", "starter-texts"
BUILT_IN = {STARTER: "Airline feedback: topics", STARTER_TEXTS: "Airline feedback: whole texts"}


@dataclass(frozen=True)
class PublicSet:
    name: str
    title: str
    credit: str
    terms: str
    holds: Literal["terms", "categories", "questions"]
    files: tuple[str, ...]  # training, then test, then validation

    @property
    def size(self) -> int:
        """Bytes to download."""
        return sum(public_files()[file].size for file in self.files)

    @property
    def notice(self) -> str:
        """To be shown before a download."""
        return (
            f"{self.title}, by {self.credit}. {self.terms} "
            f"The download is {self.size / 1e6:.1f} MB."
        )

    @property
    def is_downloaded(self) -> bool:
        return not missing(self.files)


_SEMEVAL = ("Pontiki et al. 2014", "For research use; not to be redistributed.")
_RESTAURANTS = ("semeval2014/Restaurants_Train_v2.xml", "semeval2014/Restaurants_Test_Gold.xml")

PUBLIC = {
    each.name: each
    for each in (
        PublicSet("rest14", "SemEval-2014 restaurants: terms", *_SEMEVAL, "terms", _RESTAURANTS),
        PublicSet(
            "rest14-categories",
            "SemEval-2014 restaurants: categories",
            *_SEMEVAL,
            "categories",
            _RESTAURANTS,
        ),
        PublicSet(
            "lap14",
            "SemEval-2014 laptops: terms",
            *_SEMEVAL,
            "terms",
            ("semeval2014/Laptop_Train_v2.xml", "semeval2014/Laptops_Test_Gold.xml"),
        ),
        PublicSet(
            "mams",
            "MAMS: restaurant sentences whose terms differ in polarity",
            "Jiang et al. 2019",
            "Apache License 2.0.",
            "terms",
            ("mams/atsa/train.xml", "mams/atsa/test.xml", "mams/atsa/val.xml"),
        ),
        PublicSet(
            "trec",
            "TREC: questions of six types",
            "Li and Roth 2002",
            "Under its authors' terms; cite them if you use it.",
            "questions",
            ("trec/qc.zip",),
        ),
    )
}


def load_dataset(name_or_path: str | Path, *, keep_conflict: bool | None = None) -> Dataset:
    """A built-in or public data set or a labelled file. A `Path` is always a file.

    `conflict` is dropped from the public sets of terms and kept elsewhere, unless
    `keep_conflict` says otherwise. This never downloads: it raises `NotDownloadedError`.
    """
    if isinstance(name_or_path, str):
        name = name_or_path.strip().lower()
        if name == STARTER:
            return _starter()
        if name == STARTER_TEXTS:
            return _starter_texts()
        if name in PUBLIC:
            return _public(PUBLIC[name], keep_conflict)
        if name.replace("-", "").isalnum() and len(name) < 40 and not Path(name_or_path).exists():
            raise DataError(
                f'"{name_or_path}" is neither a file nor a data set. '
                f"The data sets are {', '.join([*BUILT_IN, *PUBLIC])}."
            )
    return read_labelled(name_or_path, keep_conflict=keep_conflict is not False).dataset


def _starter() -> Dataset:
    dataset = read_labelled(Path(__file__).parent / "shipped" / "starter.csv").dataset
    return replace(dataset, examples=tuple(replace(e, is_topic=True) for e in dataset.examples))


def _starter_texts() -> Dataset:
    """One label for each sentence: its topics' polarity, or mixed where they disagree."""
    sides: dict[str, set[str]] = defaultdict(set)
    for example in _starter().examples:
        sides[example.text] |= {example.label} - {"neutral"}
    labels = {
        text: "mixed" if len(s) > 1 else min(s, default="neutral") for text, s in sides.items()
    }
    return Dataset(STARTER_TEXTS, tuple(Example(text, label) for text, label in labels.items()))


def _public(source: PublicSet, keep_conflict: bool | None) -> Dataset:
    require(source.files, f"Run `absa download {source.name}` to see its terms and fetch it. ")
    if source.holds == "questions":
        with zipfile.ZipFile(_checked(source.files[0])) as archive:
            train, test = (
                tuple(read_trec(archive.read(f"qc/{split}.txt").decode("latin-1").split("\n")))
                for split in ("train", "test")
            )
        return Dataset(source.name, train, test)

    keep = source.holds == "categories" if keep_conflict is None else keep_conflict
    splits = [
        from_semeval(_checked(file).read_bytes(), file, aspects=source.holds, keep_conflict=keep)
        for file in source.files
    ]
    left_out = tuple(
        LeftOut(f"{each.reason}, in {split.name}", each.rows)
        for split in splits
        for each in split.left_out
    )
    validation = splits[2].examples if len(splits) > 2 else ()
    return Dataset(source.name, splits[0].examples, splits[1].examples, validation, left_out)


def _checked(name: str) -> Path:
    """Scores on a public set can be compared only if it is the very same data."""
    path, listed = path_of(name), public_files()[name]
    try:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise DataError(f"{path} cannot be read: {error.strerror}.") from error
    if digest != listed.sha256:
        raise DataError(
            f"{path} does not match its SHA-256 checksum: it is damaged, or another version. "
            f"Delete it and download it again, from {listed.url}"
        )
    return path
