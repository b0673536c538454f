"""How many steps of variant puzzles only assert, and how long the longest text is.

A step says itself whether it only asserts. This runs the even lines of each collection, or with
GRIDWRIGHT_HALF=odd those that the wording was developed on.
"""

import os
from collections import Counter
from collections.abc import Iterator

from bench.harness import Options, Row
from bench.variant_logic import COLLECTIONS, solvable
from gridwright.explainer import explain
from gridwright.explainer.wording.account import MOST_WORDS, word_count

_SECONDS_TO_EXPLAIN = 10


def run(options: Options) -> Iterator[Row]:
    half = os.environ.get("GRIDWRIGHT_HALF", "even")
    for name, path in COLLECTIONS.items():
        puzzles = solvable(options.corpus / path, half)
        told = [explain(puzzle, timeout=_SECONDS_TO_EXPLAIN).steps for puzzle in puzzles]
        steps = [step for each in told for step in each]
        work = f"{name} variants, {half} lines"
        asserting = Counter(step.technique for step in steps if step.only_asserts)
        note = (
            f"{asserting.total()} of {len(steps):,} ({asserting.total() / len(steps):.2%}) in "
            f"{sum(map(bool, told))} of {len(told)} puzzles explained in time: "
            + ", ".join(f"{technique} {count}" for technique, count in asserting.most_common())
        )
        yield Row(f"{work}: steps that only assert", note, target="under 1%")
        texts = [step.text for step in steps] + [s.text for step in steps for s in step.stages]
        longest = max(map(word_count, texts))
        stages = sorted(len(step.stages) for step in steps if step.stages)
        note = (
            f"{longest} words; {len(stages):,} steps have stages, at most {max(stages, default=0)}"
        )
        yield Row(f"{work}: longest text", note, target=f"{MOST_WORDS} words")
