"""Steps in words: one module a family of techniques."""

from gridwright.explainer.wording import (
    cases,
    chains,
    clues,
    either_ors,
    equations,
    figures,
    houses,
    nested,
    one_digit,
    paths,
    totals,
    uniqueness,
    wings,
)
from gridwright.explainer.wording.account import Account
from gridwright.explainer.wording.context import StepContext, Wording, sentence
from gridwright.explainer.wording.values import from_values

WORDINGS: dict[str, Wording] = {
    name: wording
    for family in (
        houses,
        one_digit,
        wings,
        uniqueness,
        chains,
        clues,
        totals,
        equations,
        paths,
        either_ors,
        nested,
        figures,
        cases,
    )
    for name, wording in family.WORDINGS.items()
}


def account_of(step: StepContext[object]) -> Account:
    told = from_values(step) or WORDINGS[step.deduction.technique](step)
    text, stages, only_asserts = Account(told) if isinstance(told, str) else told
    stages = [stage._replace(text=sentence(stage.text)) for stage in stages]
    return Account(sentence(text), stages, only_asserts)


def words_for(step: StepContext[object]) -> str:
    return account_of(step).text
