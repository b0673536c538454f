"""No step removes a digit of a solution, over 100,000 puzzles of mixed rules and every family.

Every step that the finders offer is checked, including those that an explanation would prune.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from random import Random

from bench.harness import Options, Row
from bench.mixed_rules import mixed_puzzles
from gridwright import families, formats, generator
from gridwright.bulk import Workers
from gridwright.core.puzzle import Puzzle
from gridwright.explainer import TECHNIQUES
from gridwright.explainer.deduction import Deduction
from gridwright.explainer.engine import NEED_UNIQUENESS, Engine
from gridwright.families.sudoku import from_digits
from gridwright.solver.classic import minimals
from gridwright.solver.kernel import Search

_NODES = 20_000
_MIXED = 100_000
# Finding that no long chain or trial exists is slow, so most puzzles stop short of them.
_CEILINGS = (*[5.9] * 6, *[6.9] * 8, *[7.9] * 4, 8.4, 10.4)
_GENERATED = {
    "killer": 6,
    "kropki": 6,
    "thermo": 6,
    "arrow": 6,
    "jigsaw": 7,
    "kenken": 6,
    "lyne": 4,
}


def steps_and_faults(
    puzzle: Puzzle, without: Sequence[str] = (), ceiling: float = 9.9
) -> tuple[list[Deduction], list[Deduction]] | None:
    """The steps taken, and those that lose a solution. None if the search finds no solution."""
    model = families.lower(puzzle)
    outcome = Search(model).run(20, keep=20, budget=_NODES)
    if not outcome.solutions:
        return None
    if outcome.count > 1 or not outcome.complete:
        without = (*without, *NEED_UNIQUENESS)
    engine = Engine(model)
    run = engine.run(engine.start(model.domains), "rounds", ceiling=ceiling, without=without)
    assert run.status != "broken", f"a contradiction in a puzzle with a solution: {puzzle}"
    taken = [
        sum({1 << value for value in values}) for values in zip(*outcome.solutions, strict=True)
    ]
    faults = [
        step
        for step in run.steps
        if any(taken[variable] & mask for variable, mask in step.eliminations)
        or any(taken[variable] != mask for variable, mask in step.placements)
    ]
    return run.steps, faults


def read(corpus: Path, *patterns: str) -> Iterator[Puzzle]:
    for path in sorted(path for pattern in patterns for path in corpus.glob(pattern)):
        with path.open("rb") as stream:
            yield from (entry for entry in formats.read(stream) if isinstance(entry, Puzzle))


def part_solved(puzzles: Iterable[Puzzle], times: int, rng: Random) -> Iterator[Puzzle]:
    """Each puzzle with different digits of its solution given, which opens other ways through."""
    for puzzle in puzzles:
        model = families.lower(puzzle)
        for values in Search(model).run(1, budget=_NODES).solutions:
            solution = [
                ((r, c), digit) for (r, c), digit in zip(model.places, values, strict=False)
            ]
            for _ in range(times):
                given = rng.sample(solution, rng.randint(1, len(solution) // 6))
                yield replace(puzzle, givens={**puzzle.givens, **dict(given)})


def _sets(corpus: Path, rng: Random) -> Iterator[tuple[str, Iterable[Puzzle]]]:
    lines = (line for line, _ in minimals(range(5000)))
    yield "minimal Sudoku", (from_digits([int(c.replace(".", "0")) for c in s]) for s in lines)
    yield "rated Sudoku", islice(read(corpus, "classic/rated.txt"), 0, None, 2)
    variants = read(corpus, "variants/setters.jsonl", "variants/links.jsonl")
    yield "setters' variants, part solved", part_solved(variants, 4, rng)
    yield "KenKen, part solved", part_solved(read(corpus, "kenken/*.txt"), 20, rng)
    yield "Kakuro, part solved", part_solved(read(corpus, "kakuro/*.txt"), 4, rng)
    yield "overlapping Sudoku", read(corpus, "variants/overlapping.jsonl")
    yield "LYNE levels", read(corpus, "lyne/levels.txt")
    for kind, size in _GENERATED.items():
        wanted = generator.request(kind, size=size)
        yield f"generated {kind}", generator.puzzles(wanted, 170, 1, Workers(1))


@dataclass
class Tally:
    """How many puzzles were checked, and how many of them had each rule and used each technique."""

    puzzles: int = 0
    rules: Counter[str] = field(default_factory=Counter)
    techniques: Counter[str] = field(default_factory=Counter)
    unsound: list[Puzzle] = field(default_factory=list)

    def check(self, puzzle: Puzzle, rng: Random) -> None:
        """Candidates only ever go, so a wrong step shows in those that are left at the end."""
        model = families.lower(puzzle)
        outcome = Search(model).run(12, keep=12, seed=rng.randrange(1 << 30), budget=_NODES // 20)
        if not outcome.solutions:
            return
        # Leaving some techniques out gives the rarer ones their turn.
        without = rng.sample(list(TECHNIQUES), rng.choice([0, 12, 30]))
        if outcome.count > 1 or not outcome.complete:
            without += NEED_UNIQUENESS
        engine, ceiling = Engine(model), rng.choice(_CEILINGS)
        run = engine.run(engine.start(model.domains), "grade", ceiling=ceiling, without=without)
        self.puzzles += 1
        self.rules.update({rule.name for rule in puzzle.rules})
        self.techniques.update(run.techniques)
        if run.status == "broken" or not all(
            mask >> value & 1
            for solution in outcome.solutions
            for mask, value in zip(run.domains, solution, strict=True)
        ):
            self.unsound.append(puzzle)


def check_mixed(count: int, rng: Random) -> Tally:
    tally, puzzles = Tally(), mixed_puzzles(rng)
    while tally.puzzles < count:
        tally.check(next(puzzles), rng)
    return tally


def run(options: Options) -> Iterator[Row]:
    rng = Random(1)
    mixed = check_mixed(_MIXED, rng)
    note = f"{len(mixed.unsound)} unsound in {mixed.puzzles:,} puzzles of {len(mixed.rules)} rules"
    yield Row("soundness: mixed rules", note, target="none in 100,000 puzzles")
    used, unsound = mixed.techniques, mixed.unsound
    for name, puzzles in _sets(options.corpus, rng):
        tally = Tally()
        for puzzle in puzzles:
            tally.check(puzzle, rng)
        used, unsound = used + tally.techniques, unsound + tally.unsound
        yield Row(
            f"soundness: {name}", f"{len(tally.unsound)} unsound in {tally.puzzles:,} puzzles"
        )
    counts = ", ".join(f"{name} {used[name]:,}" for name in TECHNIQUES)
    yield Row("soundness: puzzles that used each technique", counts)
    if unsound:
        raise SystemExit(f"a step removed a digit of a solution of {unsound[0]}")
