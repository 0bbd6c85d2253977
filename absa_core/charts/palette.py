"""One colour and one sign for each label. Blue and orange are safe for colour-blind readers."""

from zlib import crc32

POSITIVE, NEGATIVE, NEUTRAL, MIXED = "#2b7bd6", "#e8790c", "#808894", "#9a6bd0"
_COLOURS = {
    "positive": POSITIVE,
    "negative": NEGATIVE,
    "neutral": NEUTRAL,
    "mixed": MIXED,
    "conflict": MIXED,
    "not_mentioned": "#b3b8c0",
    "unknown": "#b3b8c0",
}
_SIGNS = {"positive": "+", "negative": "−", "neutral": "○", "mixed": "±", "conflict": "±"}
SERIES = ("#12a08a", "#c2569a", "#b08a00", "#6a5acd", "#3aa6c9", "#a0643c", "#6b9b2f", "#d1495b")


def colour(label: str) -> str:
    """A label that is no polarity gets a colour of its own, the same on every page."""
    return _COLOURS.get(label) or SERIES[crc32(label.encode(errors="replace")) % len(SERIES)]


def tint(label: str, strength: float) -> str:
    """The label's colour, thinned so that text stays readable on it in either theme."""
    red, green, blue = bytes.fromhex(colour(label)[1:])
    return f"rgba({red},{green},{blue},{0.62 * strength:.2f})"


def in_words(label: str) -> str:
    return "not mentioned" if label == "not_mentioned" else label


def signed(label: str) -> str:
    """Such as "+ positive", so that colour is never the only cue."""
    return f"{_SIGNS.get(label, '')} {in_words(label)}".strip()
