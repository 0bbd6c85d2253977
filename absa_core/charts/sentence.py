"""Verdicts as HTML: a headline, the sentence tinted by attention, and the probabilities."""

from collections.abc import Sequence
from html import escape

from absa_core.charts.palette import colour, in_words, signed, tint
from absa_core.results import Analysis, AspectResult, Verdict, Word

STYLE = """<style>
.absa-head{font-size:1.2em;font-weight:600;margin:0 0 .3em;overflow-wrap:anywhere}
.absa-head small,.absa-note{font-weight:400;font-size:.85rem;opacity:.8}
.absa-note{margin:.2em 0;overflow-wrap:anywhere}
.absa-label{border-radius:1em;padding:.05em .6em;white-space:nowrap;display:inline-block}
.absa-text{font-size:1.15em;line-height:1.8;margin:.2em 0;white-space:pre-line;
 overflow-wrap:anywhere;max-height:22em;overflow-y:auto}
.absa-text span{border-radius:.25em;padding:.1em 0}
.absa-text .absa-term{font-weight:700;text-decoration:underline;text-underline-offset:.25em}
.absa-odds{display:flex;height:.45em;border-radius:.25em;overflow:hidden;margin:.5em 0 .2em}
.absa-large{container-type:inline-size}
.absa-large>*{font-size:clamp(1.1rem,3.5cqw,2.2rem)}
.absa-large .absa-head small,.absa-large .absa-note{font-size:max(.85rem,.6em)}
.absa-said{font-size:max(1rem,.8em);margin:0}
</style>"""


def badge(label: str) -> str:
    style = f"background:{tint(label, 0.45)}"
    return f'<span class="absa-label" style="{style}">{escape(signed(label))}</span>'


def note(text: str) -> str:
    return f'<p class="absa-note">{escape(text)}</p>'


def name_of(verdict: Verdict) -> str:
    return verdict.aspect if isinstance(verdict, AspectResult) else "Overall"


def headline(verdict: Verdict, name: str | None = None) -> str:
    remarks = ["topic"] if isinstance(verdict, AspectResult) and verdict.kind == "topic" else []
    if verdict.close_call and verdict.words:
        remarks.append(f"a close call: could be {in_words(verdict.close_call)}")
    return (
        f'<p class="absa-head">{escape(name or name_of(verdict))} {badge(verdict.label)} '
        f"<small>{escape(' · '.join(remarks))}</small></p>"
    )


def strengths(words: Sequence[Word]) -> list[float]:
    """How deeply to tint each word: its attention relative to the most."""
    most = max((word.attention for word in words), default=0) or 1
    return [word.attention / most for word in words]


def tinted(
    text: str, words: Sequence[Word], label: str, term: tuple[int, int] | None = None
) -> str:
    """The stretch of text that the words cover, with the term underlined."""
    parts, position = [], words[0].start if words else 0
    for word, strength in zip(words, strengths(words), strict=True):
        is_term = term is not None and word.start < term[1] and term[0] < word.end
        marks = ' class="absa-term"' * is_term
        if strength >= 0.02:
            marks += f' style="background:{tint(label, strength)}" title="{word.attention:.0%}"'
        shown = f"<span{marks}>{escape(word.text)}</span>" if marks else escape(word.text)
        parts += [escape(text[position : word.start]), shown]
        position = word.end
    return f'<p class="absa-text">{"".join(parts)}</p>'


def probabilities(verdict: Verdict) -> str:
    shares = verdict.probabilities.items()
    bar = "".join(f'<i style="width:{p:.1%};background:{colour(name)}"></i>' for name, p in shares)
    said = " · ".join(f"{in_words(name)}\u00a0{p:.0%}" for name, p in shares)
    return f'<div class="absa-odds" aria-hidden="true">{bar}</div>{note(said)}'


def verdict_html(text: str, verdict: Verdict, name: str | None = None) -> str:
    if not verdict.words:
        return headline(verdict, name) + note("This is neither in the text nor a known topic.")
    if verdict.label == "not_mentioned":  # no words decided that
        body = note("The text does not seem to speak of this topic.")
    else:
        body = tinted(text, verdict.words, verdict.label, verdict.span)
    return headline(verdict, name) + body + probabilities(verdict)


def analysis_html(analysis: Analysis) -> str:
    if analysis.note:
        return note(analysis.note)
    return "".join(verdict_html(analysis.text, v) for v in (*analysis.aspects, analysis.overall))
