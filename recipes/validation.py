"""The data that settings are chosen on. No test split is among it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from absa_core import Verdict
from absa_core.data.semeval import Sentence
from absa_core.models.model import Model
from absa_core.training.loop import Measured
from absa_core.training.scoring import alone
from recipes import cases, scoring, written_sentences
from recipes.topics import TOPICS


class Validation:
    @cached_property
    def mams(self) -> list[cases.Case]:
        return cases.semeval("mams/atsa/val.xml")

    @cached_property
    def memd(self) -> list[cases.Case]:
        return [case for domain in cases.MEMD_DOMAINS for case in cases.memd(domain, "Dev")]

    @cached_property
    def semeval(self) -> tuple[list[Sentence], list[Sentence]]:
        """SemEval-2014's training sentences: for the finder to learn, and a tenth held out."""
        files = ("semeval2014/Restaurants_Train_v2.xml", "semeval2014/Laptop_Train_v2.xml")
        every = [sentence for file in files for sentence in cases.sentences(file)]
        return [s for i, s in enumerate(every) if i % 10], every[::10]

    def verdicts(self, model: Model) -> tuple[Sequence[Verdict], list[str]]:
        """An aspect model on MAMS and MEMD; an overall model on the development sentences."""
        if model.config.role == "aspect":
            terms = self.mams + self.memd
            return scoring.judge(alone(model), terms), [case.label for case in terms]
        records = written_sentences.development()
        analyses = alone(model).analyze_many([record["text"] for record in records], aspects=[])
        return [a.overall for a in analyses], [record["overall"]["gold"] for record in records]

    def measure(self, model: Model) -> Measured:
        if model.config.role == "finder":
            f1 = scoring.finder_f1(alone(model), self.semeval[1])
            return Measured(1 - f1, f1)
        pairs = list(zip(*self.verdicts(model), strict=True))
        loss = fmean(-np.log(verdict.probabilities[label] + 1e-9) for verdict, label in pairs)
        return Measured(loss, fmean(verdict.label == label for verdict, label in pairs))

    def calibrated(self, model: Model) -> Model:
        """With the temperature that makes the validation labels likeliest."""
        verdicts, labels = self.verdicts(model)
        logits = torch.tensor([list(verdict.probabilities.values()) for verdict in verdicts]).log()
        wanted = torch.tensor([model.config.labels.index(label) for label in labels])
        best = min(np.arange(0.5, 3, 0.01), key=lambda t: cross_entropy(logits / t, wanted).item())
        temperature = round(float(best) * model.config.temperature, 2)
        return replace(model, config=replace(model.config, temperature=temperature))

    def report(self, model: Model) -> dict[str, float]:
        """Every validation figure of an aspect model."""
        analyzer = alone(model)
        pairs = cases.with_typos(self.memd)
        kinds = scoring.by_group(analyzer, cases.typed())
        records = written_sentences.development()
        gold = [{t: said["gold"] for t, said in record["topics"].items()} for record in records]
        topics = scoring.topic_scores(analyzer, [r["text"] for r in records], gold, TOPICS)
        return {
            "loss": self.measure(self.calibrated(model)).loss,
            "MAMS": fmean(scoring.right(analyzer, self.mams)),
            "MEMD": fmean(scoring.right(analyzer, self.memd)),
            "opinion hit": fmean(scoring.opinion_hits(analyzer, [c for c, _ in pairs])),
            "typo loss": scoring.lost(analyzer, pairs),
            "typed": fmean(is_right for kind in kinds.values() for is_right in kind),
            "typed topics": topics[0],
            "typed detection": topics[1],
        } | {kind: fmean(kinds[kind]) for kind in sorted(kinds)}
