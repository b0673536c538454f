"""Trials with trials inside them."""

from gridwright.explainer.proofs import NestedTrial
from gridwright.explainer.wording.context import StepContext, Wording
from gridwright.rules.wording import counted


def _nested_trial(step: StepContext[NestedTrial]) -> str:
    supposed = step.proof.outer.supposed
    return (
        f"as a trial, suppose {step.statement([supposed.cell], supposed.values, True)}. With "
        f"{counted(len(step.proof.inner), 'further trial')} inside it, that ends in a "
        f"contradiction. So {step.outcome}."
    )


WORDINGS: dict[str, Wording] = {"nested trial": _nested_trial}
