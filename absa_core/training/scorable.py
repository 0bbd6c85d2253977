"""Which examples a model can fairly be scored on."""

from collections import Counter
from collections.abc import Iterable, Sequence

from absa_core.data.examples import Example, in_order
from absa_core.errors import DataError, ModelError
from absa_core.judging.topics import Topics
from absa_core.models.config import NOT_MENTIONED, Config
from absa_core.text.document import Document
from absa_core.text.mentions import find_mentions

_SHOWN = 8


def scorable(config: Config, examples: Sequence[Example]) -> tuple[list[Example], dict[str, int]]:
    """The examples to score, and how many are left out for each reason.

    SemEval's `conflict` and topics that the model lacks are left out. Any other label that it
    lacks is refused, as is the wrong kind of data.
    """
    _check_role(config, has_aspects=any(each.aspect is not None for each in examples))
    can_give = {*config.labels, *([NOT_MENTIONED] if config.role == "aspect" else [])}
    if lacking := in_order({each.label for each in examples} - can_give - {"conflict"}):
        raise DataError(
            f"The data has labels that the model lacks: {_listed(lacking)}. "
            f"The model's labels are {_listed(config.labels)}."
        )

    topics = Topics(config)
    kept, conflicts, unknown = [], 0, Counter[str]()
    for each in examples:
        if each.aspect and not (topics.named(each.aspect) or _can_be_a_term(config, each)):
            unknown[each.aspect] += 1
        elif each.label not in can_give:
            conflicts += 1
        else:
            kept.append(each)
    names = _listed(name for name, _ in unknown.most_common())
    reasons = {
        "labelled conflict, which the model lacks": conflicts,
        f"about topics that the model lacks ({names})": unknown.total(),
    }
    left_out = {reason: count for reason, count in reasons.items() if count}
    if not kept:
        raise DataError(
            f"Nothing is left to score: every example is {' or '.join(left_out)}."
            + (f" The model's topics are: {', '.join(config.topics) or 'none'}." if unknown else "")
        )
    return kept, left_out


def _check_role(config: Config, *, has_aspects: bool) -> None:
    if config.role == "finder":
        raise ModelError("The finder marks terms and gives no labels. Its scores are on its card.")
    if has_aspects and config.role == "overall":
        raise DataError("The data labels aspects, and this model labels whole texts.")
    if not has_aspects and config.role == "aspect":
        raise DataError("The data labels whole texts, and this model needs an aspect column.")


def _can_be_a_term(config: Config, example: Example) -> bool:
    """An aspect that is not in its text is meant as a topic, unless the label says just that."""
    if example.is_topic or not config.judges_terms:
        return False
    if example.span or example.label == NOT_MENTIONED:
        return True
    return bool(find_mentions(Document(example.text), example.aspect or ""))


def _listed(names: Iterable[str]) -> str:
    every = list(names)
    more = f" and {len(every) - _SHOWN:,} more" if len(every) > _SHOWN else ""
    return ", ".join(name[:60] for name in every[:_SHOWN]) + more
