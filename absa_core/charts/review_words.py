"""What a file of reviews says, in words and quotes, as HTML."""

from collections.abc import Iterable, Sequence
from html import escape

from absa_core.charts.palette import colour
from absa_core.charts.review_figures import points
from absa_core.charts.sentence import badge, note, tinted
from absa_core.reviews.comparisons import FEWEST, RatingGap, Standout
from absa_core.reviews.findings import reviews_in_words
from absa_core.reviews.opinions import Opinions
from absa_core.reviews.quotes import Quote
from absa_core.reviews.tallies import Tally, strengths_and_complaints

NOTHING = "No opinion on any aspect was found in these reviews."
RANKING = (
    "A review counts once for an aspect. Net sentiment is the share of its reviews that are "
    "positive less the share that are negative; the line is its 95% interval."
)
GROUPS = "Net sentiment, from −100 to +100. A cell is grey where its reviews are few or divided."
ASSOCIATION = (
    "The mean rating of the reviews with this complaint, less that of all the others, with its "
    "95% interval. This is an association: it does not show that the complaint caused the rating."
)
_VERBS = {"positive": "praised", "negative": "criticised"}
_CARDS = """<style>
.absa-cards{margin-top:.3rem;display:flex;flex-wrap:wrap;gap:.75rem}
.absa-cards section{flex:1 1 19rem;min-width:0;border-left:.3rem solid;border-radius:.4rem;
 padding:.6rem .9rem;background:rgba(128,136,148,.09)}
.absa-cards li{margin:.15rem 0 0;overflow-wrap:anywhere}
.absa-cards ol{margin:0;padding-left:1.3rem}
.absa-cards li small{opacity:.8;font-size:.9em}
</style>"""


def answer(opinions: Opinions) -> str:
    """The main strengths and complaints, side by side."""
    strengths, complaints = strengths_and_complaints(opinions.tallies)
    cards = [
        _card(opinions, "positive", "+ What people praise", strengths, "on balance"),
        _card(opinions, "negative", "− What people complain about", complaints, "at all"),
    ]
    return f'{_CARDS}<div class="absa-cards">{"".join(cards)}</div>'


def aspect_summary(opinions: Opinions, tally: Tally) -> str:
    low, high = tally.interval
    leaning = (
        "Mostly praised" if low > 0 else "Mostly criticised" if high < 0 else "No clear leaning"
    )
    sides = filter(tally.count, ("positive", "negative", "mixed", "neutral"))
    counts = [f"{tally.count(side):,}\u00a0{side}" for side in sides]
    parts = [
        f"<p><b>{leaning}</b> in {reviews_in_words(tally.reviews)}: {', '.join(counts)}. "
        f"Net {points(tally.net)}, likely from {points(low)} to {points(high)}.</p>"
    ]
    for label in _VERBS:
        if words := opinions.words(tally.name, label):
            listed = ", ".join(f"{word}\u00a0({count:,})" for word, count in words)
            parts.append(f"<p>{badge(label)} {escape(listed)}</p>")
    if len(spellings := opinions.spellings(tally.name)) > 1:
        parts.append(note(f"Counted together: {', '.join(spellings[:12])}"))
    return "".join(parts)


def quote_html(quote: Quote) -> str:
    return tinted(quote.text, quote.words, quote.finding.label, quote.finding.span)


def verdict_to_check(quote: Quote) -> str:
    head = f'<p class="absa-head">{escape(quote.finding.aspect)} {badge(quote.finding.label)}</p>'
    return head + quote_html(quote)


def standouts_html(standouts: Sequence[Standout], part: str) -> str:
    """`part` is "period" or "group"."""
    lines = [
        f"{_bold(each.part)} stands out for complaints about {_bold(each.aspect)}: "
        f"{each.share:.0%} of its reviews, against {each.elsewhere:.0%} of the rest."
        for each in standouts
    ]
    return _lines(lines, f"No {part} has clearly more complaints about an aspect than the others.")


def rating_gaps_html(gaps: Sequence[RatingGap]) -> str:
    if not gaps:
        return f"<p>No aspect has the {FEWEST} rated complaints that a comparison needs.</p>"
    lines = [
        f"Complaints about {_bold(each.aspect)} go with ratings {-each.gap:.1f} lower: "
        f"{each.mean:.1f} on average, against {each.mean - each.gap:.1f}."
        for each in gaps
        if each.is_clear
    ]
    return _lines(lines[:3], "No complaint clearly goes with lower ratings.")


def _card(opinions: Opinions, label: str, title: str, tallies: list[Tally], how: str) -> str:
    lines = []
    for tally in tallies:
        words = ", ".join(f"“{word}”" for word, _ in opinions.words(tally.name, label, 3))
        few = " (too few to be sure)" * (tally.reviews < FEWEST)
        lines.append(
            f"{_bold(tally.name)}, in {tally.count(label):,} of its "
            f"{reviews_in_words(tally.reviews)}{few}<br><small>{escape(words)}</small>"
        )
    body = _lines(lines, f"Nothing is {_VERBS[label]} {how}.", "ol")
    head = f'<p class="absa-head">{title}</p>'
    return f'<section style="border-color:{colour(label)}">{head}{body}</section>'


def _lines(lines: Iterable[str], otherwise: str, tag: str = "ul") -> str:
    items = "".join(f"<li>{line}</li>" for line in lines)
    return f"<{tag}>{items}</{tag}>" if items else f"<p>{otherwise}</p>"


def _bold(name: str) -> str:
    return f"<b>{escape(name[:80])}</b>"
