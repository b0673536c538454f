"""Trials with trials inside them."""

from itertools import groupby

from gridwright.explainer.proofs import NestedTrial
from gridwright.explainer.wording.account import Account, Stage
from gridwright.explainer.wording.chains import (
    chain_stages,
    consequence_stages,
    failure_stage,
    noted_consequences,
    trial_stages,
)
from gridwright.explainer.wording.context import StepContext, Wording
from gridwright.rules.wording import counted


def _nested_trial(step: StepContext[NestedTrial]) -> Account:
    outer, inner = step.proof.outer, step.proof.inner
    stages = chain_stages(step, [outer.supposed])
    for is_tried, links in groupby(noted_consequences(outer), lambda link: link.why == "trial"):
        if not is_tried:
            stages += consequence_stages(step, list(links))
            continue
        for link in links:
            stages += trial_stages(step, inner[link.source], depth=1)
            denial = step.statement([link.cell], link.values, False)
            stages.append(Stage(f"so that inner trial fails, and {denial}.", [link]))
    stages.append(failure_stage(step, outer))
    supposed = step.statement([outer.supposed.cell], outer.supposed.values, True)
    text = (
        f"as a trial, suppose {supposed}. With {counted(len(inner), 'further trial')} inside it, "
        f"that ends in a contradiction. So {step.outcome}."
    )
    return Account(text, stages)


WORDINGS: dict[str, Wording] = {"nested trial": _nested_trial}
