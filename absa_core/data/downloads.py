"""The public data's files: where they are kept, and fetching them when the user asks."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from absa_core import folders
from absa_core.errors import DataError


@dataclass(frozen=True)
class PublicFile:
    path: str  # below ABSA_DATA, with forward slashes
    size: int
    sha256: str
    url: str


class NotDownloadedError(DataError):
    """Public files are missing. Show their terms, and offer to download them."""


@cache
def public_files() -> dict[str, PublicFile]:
    """Every file that can be downloaded, by its path."""
    listing = Path(__file__).with_name("public_files.tsv").read_text(encoding="utf-8")
    return {
        row["path"]: PublicFile(row["path"], int(row["size"]), row["sha256"], row["url"])
        for row in csv.DictReader(listing.splitlines(), delimiter="\t")
    }


def missing(relative_names: Iterable[str]) -> list[str]:
    return [name for name in relative_names if not _place(name).is_file()]


def path_of(relative_name: str) -> Path:
    """A public file on disk. This never downloads."""
    require([relative_name])
    return _place(relative_name)


def require(relative_names: Iterable[str], advice: str = "") -> None:
    if absent := missing(relative_names):
        raise NotDownloadedError(f"Public data is missing. {advice}{_by_hand(absent)}")


def download(relative_names: Iterable[str]) -> list[Path]:
    """Fetch the files that are absent or fail their checksum. A failed download leaves no file."""
    import pooch

    pooch.get_logger().setLevel("WARNING")
    names = list(relative_names)
    for index, name in enumerate(names):
        file, place = _listed(name), _place(name)
        try:
            pooch.retrieve(
                file.url,
                f"sha256:{file.sha256}",
                fname=place.name,
                path=place.parent,
                downloader=pooch.HTTPDownloader(timeout=30, chunk_size=1 << 16),
            )
        except (ValueError, OSError) as error:
            wanted = [name, *missing(names[index + 1 :])]
            raise DataError(
                f"{name} was not downloaded: {_cause(error)}. {_by_hand(wanted)}"
            ) from error
    return [_place(name) for name in names]


def _cause(error: ValueError | OSError) -> str:
    if isinstance(error, ValueError):
        return "what arrived does not match its SHA-256 checksum"
    if (response := getattr(error, "response", None)) is not None:
        return f"the server answered {response.status_code}"
    if error.strerror:
        return f"it cannot be saved ({error.strerror})"
    return "the server cannot be reached, or the connection broke off"


def _place(name: str) -> Path:
    return folders.public_data() / name


def _listed(name: str) -> PublicFile:
    if name not in public_files():
        raise DataError(f"{_place(name)} is not one of the files that can be downloaded.")
    return public_files()[name]


def _by_hand(names: list[str]) -> str:
    steps = "".join(f"\n  save {_listed(name).url}\n    as {_place(name)}" for name in names)
    return f"Set ABSA_DATA to a folder that has it, or:{steps}"
