"""Steps in words: one module a family of techniques."""

from collections.abc import Sequence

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
    sharing,
    totals,
    uniqueness,
    wings,
)
from gridwright.explainer.wording.account import Account, Stage
from gridwright.explainer.wording.context import StepContext, Wording, sentence
from gridwright.explainer.wording.length import within_limit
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
        sharing,
        paths,
        either_ors,
        nested,
        figures,
        cases,
    )
    for name, wording in family.WORDINGS.items()
}


def account_of(step: StepContext[object]) -> Account:
    text, stages, only_asserts = _worded(step)
    earlier = [_worded(each) for each in step.groundwork]
    before = [stage for each in earlier for stage in (Stage(each.text), *_nested(each.stages))]
    only_asserts |= any(each.only_asserts for each in earlier)
    text, stages, _ = within_limit(step, Account(text, [*before, *stages]))
    stages = [stage._replace(text=sentence(stage.text)) for stage in stages]
    return Account(sentence(text), stages, only_asserts)


def _worded(step: StepContext[object]) -> Account:
    told = from_values(step) or WORDINGS[step.deduction.technique](step)
    return Account(told) if isinstance(told, str) else told


def _nested(stages: Sequence[Stage]) -> list[Stage]:
    return [stage._replace(depth=stage.depth + 1) for stage in stages]


def words_for(step: StepContext[object]) -> str:
    return account_of(step).text
