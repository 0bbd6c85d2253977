"""The table of results: the source's row number and columns, then a verdict a row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from absa_core.reviews.findings import Review

Cell = str | int | float | None


@dataclass(frozen=True)
class Layout:
    source: Sequence[str]  # the names of the source's columns
    text: int  # which of them holds the reviews
    labels: Sequence[str]
    merged: Mapping[str, str] | None = None  # adds the name that each aspect is counted under

    @cached_property
    def own(self) -> list[str]:
        """The columns that follow the source's."""
        merged = [] if self.merged is None else ["merged_as"]
        chances = [f"p_{label}" for label in self.labels]
        verdict = ["label", *chances, "evidence", "quote"]
        return ["aspect", *merged, "kind", "start", "end", *verdict, "note"]

    @cached_property
    def renamed(self) -> dict[str, str]:
        """A source's own `label` becomes `source_label`."""
        ours = {name.casefold() for name in ("row", *self.own)}
        taken = ours | {name.casefold() for name in self.source}
        renamed = {}
        for name in (name for name in self.source if name.casefold() in ours):
            new = name
            while new.casefold() in taken:
                new = f"source_{new}"
            taken.add(new.casefold())
            renamed[name] = new
        return renamed

    @cached_property
    def columns(self) -> list[str]:
        return ["row", *(self.renamed.get(name, name) for name in self.source), *self.own]

    def verdicts(self, review: Review, shift: int = 0) -> Iterator[list[Cell]]:
        """The cells of `own` for each verdict; a review with none still gets a row.

        `shift` is the number of characters that were put before the text.
        """
        if not review.findings:
            yield [*[None] * (len(self.own) - 1), review.note]
        for aspect, kind, span, label, probabilities, evidence, place, _ in review.findings:
            names = [aspect] if self.merged is None else [aspect, self.merged.get(aspect, aspect)]
            offsets = (span[0] + shift, span[1] + shift) if span else (None, None)
            chances = [p and round(p, 4) for p in map(probabilities.get, self.labels)]
            quote = place and review.row.cells[self.text][slice(*place)]
            yield [*names, kind, *offsets, label, *chances, evidence, quote, review.note]
