"""Steps in words: one module a family of techniques."""

from gridwright.explainer.wording import (
    chains,
    clues,
    houses,
    one_digit,
    paths,
    totals,
    uniqueness,
    wings,
)
from gridwright.explainer.wording.context import StepContext, Wording, sentence
from gridwright.explainer.wording.values import from_values

WORDINGS: dict[str, Wording] = {
    name: wording
    for family in (houses, one_digit, wings, uniqueness, chains, clues, totals, paths)
    for name, wording in family.WORDINGS.items()
}


def words_for(step: StepContext[object]) -> str:
    return sentence(from_values(step) or WORDINGS[step.deduction.technique](step))
