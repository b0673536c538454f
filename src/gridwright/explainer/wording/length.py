"""Lays out a step that runs too long as a summary and stages."""

import re
from collections.abc import Iterator

from gridwright.explainer.wording.account import MOST_WORDS, Account, Stage, word_count
from gridwright.explainer.wording.context import StepContext
from gridwright.rules.wording import counted

_BREAKS = (r"(?<=\.) ", r"(?<=[;:]) ", r"(?<=,) ", " ")
"""Where a text may be cut, from the best place to the worst."""


def within_limit(step: StepContext[object], account: Account) -> Account:
    text, stages = account.text, list(account.stages)
    if word_count(text) > MOST_WORDS:
        stages += [Stage(part) for part in re.split(_BREAKS[0], text)]
        text = f"for the reasons listed, {step.outcome}."
    if word_count(text) > MOST_WORDS:
        changed = counted(len(step.change.placed | step.change.removed), "place")
        text = f"the reasons listed narrow down {changed}."
    cut = [stage._replace(text=part) for stage in stages for part in _parts(stage.text)]
    return account._replace(text=text, stages=cut)


def _parts(text: str, level: int = 0) -> Iterator[str]:
    if word_count(text) <= MOST_WORDS:
        yield text
        return
    line = ""
    for piece in re.split(_BREAKS[level], text):
        for part in _parts(piece, level + 1):
            if word_count(line) + word_count(part) > MOST_WORDS:
                yield line
                line = ""
            line = f"{line} {part}".lstrip()
    yield line
