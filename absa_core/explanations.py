"""Why a verdict fell as it did. These need only an analyzer's answers, never its networks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from absa_core.analyzer import Analyzer
from absa_core.judging.aspects import unknown
from absa_core.judging.request import check_text
from absa_core.results import Analysis, AspectResult, Verdict, Word
from absa_core.text.document import WINDOW, Document

_MATTERS = 0.1  # a smaller fall in probability leaves the verdict as it was
_WORDS_READ = 60_000  # bounds the removals tried on a long text


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with spaces in place of these spans, so that every offset holds."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def word_removal(analyzer: Analyzer, text: str, verdict: Verdict) -> tuple[float | None, ...]:
    """For each of the verdict's words, how far its label's probability falls without that word.

    All removals are judged in one batch. A term's own words give None, and so do the words with
    least attention in a text of many hundreds.
    """
    words = verdict.words
    if verdict.confidence is None or len(words) < 2:
        return (None,) * len(words)
    tried = [word for word in words if not verdict.is_about(word)]
    if len(words) > WINDOW:
        tried = sorted(tried, key=lambda word: -word.attention)[: _WORDS_READ // len(words) + 1]
    offset = words[0].start
    passage = text[offset : words[-1].end]
    texts = [blanked(passage, [(word.start - offset, word.end - offset)]) for word in tried]
    after: Sequence[Verdict]
    if not isinstance(verdict, AspectResult):
        after = [analysis.overall for analysis in analyzer.analyze_many(texts, aspects=[])]
    elif span := verdict.span:
        moved = (max(0, span[0] - offset), min(len(passage), span[1] - offset))
        after = [analysis.aspects[0] for analysis in analyzer.analyze_many(texts, [moved])]
    else:
        after = [a.aspects[0] for a in analyzer.analyze_many(texts, topics=[verdict.aspect])]
    falls = {
        word: verdict.confidence - without.probabilities.get(verdict.label, 0.0)
        for word, without in zip(tried, after, strict=True)
    }
    return tuple(map(falls.get, words))


def what_if(analyzer: Analyzer, before: Analysis, text: str) -> Analysis:
    """The same aspects judged in an edited text. A term that was edited away is not mentioned."""
    old, new = Document(before.text), Document(check_text(text))
    blocks = SequenceMatcher(None, old.words, new.words).get_matching_blocks()
    moved = {first + i: to + i for first, to, size in blocks for i in range(size)}

    def follow(span: tuple[int, int]) -> tuple[int, int] | None:
        kept = [moved[i] for i in range(*old.locate(*span)) if i in moved]
        return new.span((kept[0], kept[-1] + 1)) if kept else None

    terms = [(result.aspect, follow(result.span)) for result in before.aspects if result.span]
    topics = [result.aspect for result in before.aspects if result.kind == "topic"]
    absent = [result.aspect for result in before.aspects if result.kind == "unknown"]
    after = analyzer.analyze(text, [*(span for _, span in terms if span), *absent], topics)
    results = iter(after.aspects)
    followed = [replace(next(results), aspect=n) if span else unknown(n) for n, span in terms]
    return replace(after, aspects=(*followed, *results))


def strongest_push(verdict: Verdict) -> Word | None:
    """The word that contributed most, if the model's score splits among the words."""
    split = (word for word in verdict.words if word.contribution is not None)
    return max(split, key=lambda word: word.contribution or 0.0, default=None)


def summary(verdict: Verdict, falls: Sequence[float | None]) -> str:
    """One plain sentence on attention, contribution and word removal, and whether they agree."""
    looked, pushed = verdict.top_word, strongest_push(verdict)
    if looked is None:
        return "No words were judged."
    tried = [(f, word) for f, word in zip(falls, verdict.words, strict=True) if f is not None]
    fall, needed = max(tried, key=lambda pair: pair[0], default=(0.0, looked))

    said = [f"the model looked most at “{looked.text}”"]
    if pushed:
        who = "that word" if pushed == looked else f"“{pushed.text}”"
        said.append(f"{who} pushed hardest")
    if fall >= _MATTERS:
        before = verdict.confidence or 0.0
        said.append(
            f"without “{needed.text}” the verdict falls from {before:.0%} to {before - fall:.0%}"
        )
    else:
        said.append("no single word's removal shakes the verdict")
    named = {looked, pushed or looked, needed if fall >= _MATTERS else looked}
    opening = "The views agree" if len(named) == 1 else "The views disagree"
    return f"{opening}: {', '.join(said[:-1])}, and {said[-1]}."
