"""Checking the texts and aspects that a caller hands in."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from absa_core.errors import InputError
from absa_core.judging.aspects import Aspect
from absa_core.text.document import MAX_CHARACTERS

MAX_ASPECTS = 100  # typed ones; spans are bounded by the text


def check_text(text: object) -> str:
    if not isinstance(text, str):
        raise InputError(f"A text must be a string, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The text has {len(text):,} characters and the limit is {MAX_CHARACTERS:,}. "
            "Split it into reviews and analyse them as a file."
        )
    return text


def check_spans(text: str, aspects: list[Aspect]) -> None:
    for aspect in aspects:
        if not isinstance(aspect, str) and not 0 <= aspect[0] < aspect[1] <= len(text):
            raise InputError(
                f"The span {aspect} is empty or outside the text, which has {len(text)} characters."
            )


def aspect_list(aspects: Any) -> list[Aspect]:
    """One text's aspects. A lone string or span counts as a list of one."""
    if isinstance(aspects, str) or not isinstance(aspects, Iterable) or _is_span(aspects):
        aspects = [aspects]
    checked: list[Aspect] = []
    for aspect in aspects:
        if isinstance(aspect, str):
            if not aspect.strip():
                raise InputError("An aspect is empty. Give a word or a phrase.")
            if len(aspect) > MAX_CHARACTERS:
                raise InputError(f"An aspect is longer than {MAX_CHARACTERS:,} characters.")
            checked.append(aspect)
        elif _is_span(aspect):
            checked.append((int(aspect[0]), int(aspect[1])))
        else:
            raise InputError(f"An aspect is a string or a (start, end) pair, not {aspect!r}.")
    if len(checked) > MAX_ASPECTS:
        typed = sum(isinstance(aspect, str) for aspect in checked)
        if typed > MAX_ASPECTS:
            raise InputError(f"There are {typed:,} aspects and the limit is {MAX_ASPECTS}.")
    return checked


def aspect_lists(aspects: Any, texts: int) -> list[list[Aspect] | None]:
    """Each text's aspects, from one list for all texts or one list per text."""
    if aspects is None:
        return [None] * texts
    if isinstance(aspects, Iterable) and not isinstance(aspects, str):
        aspects = list(aspects)
        if aspects and all(map(_is_list_of_aspects, aspects)):
            if len(aspects) != texts:
                raise InputError(f"There are {texts} texts but {len(aspects)} lists of aspects.")
            return [None if own is None else aspect_list(own) for own in aspects]
    return [aspect_list(aspects)] * texts


def _is_list_of_aspects(value: object) -> bool:
    return value is None or (
        isinstance(value, Iterable) and not isinstance(value, str) and not _is_span(value)
    )


def _is_span(value: object) -> bool:
    return (
        isinstance(value, (tuple, list))
        and len(value) == 2
        and isinstance(value[0], (int, Integral))
        and isinstance(value[1], (int, Integral))
    )
