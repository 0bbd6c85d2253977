"""English function words, folded as `split_words` gives them.

Like most such lists it holds "not", "no" and "but", on which a sentence's polarity often turns.
"""

_BY_KIND = (
    "a an the this that these those some any each all both few more most other such own same",
    "i me my myself we us our ours ourselves you your yours yourself yourselves",
    "he him his himself she her hers herself it its itself they them their theirs themselves",
    "who whom whose which what when where why how here there now then once again",
    "am is are was were be been being have has had having do does did doing",
    "can ca could will wo would shall should 's 'm 're 've 'll 'd",
    "about above after against at before below between by down during for from in into",
    "of off on out over through to under until up with",
    "and as because but if or so than while just only too very no nor not n't",
)
STOP_WORDS = frozenset(" ".join(_BY_KIND).split())
