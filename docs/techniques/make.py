"""Rewrites the list in docs/techniques.md, with an example of each from generated puzzles."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from gridwright import generator
from gridwright.bulk import Workers
from gridwright.core.puzzle import Puzzle
from gridwright.draw import svg_of
from gridwright.explainer import TECHNIQUES, Technique
from gridwright.explainer.engine import engine_for
from gridwright.explainer.explanation import step_of, tellings
from gridwright.explainer.panels import shapes_for
from gridwright.explainer.sheet import Sheet
from gridwright.explainer.wording.telling import sentence
from gridwright.solver.stop import Deadline

FOLDER = Path(__file__).parent
PAGE = FOLDER.with_suffix(".md")
MARKER = "<!-- docs/techniques/make.py writes the rest. -->"
BASICS = 2.8
CHOICES = 6


def made(kind: str, size: int | None, grade: str, count: int, *rules: str) -> list[Puzzle]:
    wanted = generator.request(kind, size=size, grade=grade, rules=rules)
    return list(generator.puzzles(wanted, count, 1, Workers(1)))


def section_of(technique: Technique) -> str:
    if len(technique.kinds) == 4 or "trial" in technique.name or "chain" in technique.name:
        return "Chains and trials"
    if technique.kinds == ("lyne",):
        return "LYNE"
    return "Cages, runs and other clues" if technique.needs_clues else "Houses"


def examples(puzzle: Puzzle, name: str, without: list[str]) -> Iterator[tuple[str, str]]:
    engine, domains = engine_for(puzzle)
    start, solution = engine.start(domains), engine.verdict(domains, Deadline()).solution
    ceiling = TECHNIQUES[name].rating + 2
    if (
        name
        not in engine.run(
            start, "grade", ceiling=ceiling, without=without, solution=solution
        ).techniques
    ):
        return
    run = engine.run(start, "steps", ceiling=ceiling, without=without, solution=solution)
    for t in tellings(Sheet(puzzle, engine, start), run.steps):
        if t.step.technique == name:
            yield step_of(t).text, svg_of(puzzle, t.sheet.grid, extra=shapes_for(t, set()))
            return


def example(technique: Technique, puzzles: list[Puzzle]) -> tuple[str, str]:
    """The shortest of a few. One that simpler techniques forestall is found with them left out."""
    others = [name for name in TECHNIQUES if name != technique.name]
    beyond_basics = [name for name in others if TECHNIQUES[name].rating > BASICS]
    for without in ([], beyond_basics, [n for n in others if TECHNIQUES[n].rating > 1.6]):
        found = chain.from_iterable(examples(p, technique.name, without) for p in puzzles)
        if choices := [choice for _, choice in zip(range(CHOICES), found, strict=False)]:
            return min(choices, key=lambda choice: len(choice[0]))
    raise SystemExit(f"no example of {technique.name} was found")


def main() -> None:
    classic = made("sudoku", 9, "expert", 150) + made("sudoku", 9, "extreme", 40)
    clued = [
        *made("killer", 6, "hard", 12),
        *made("kenken", 6, "expert", 40),
        *made("kakuro", 7, "expert", 12),
        *made("sudoku", 6, "medium", 6, "anti-knight"),
    ]
    levels = made("lyne", None, "medium", 8) + made("lyne", None, "hard", 4)
    sections: dict[str, list[str]] = {}
    for technique in sorted(TECHNIQUES.values(), key=lambda known: known.needs_clues):
        pool = (
            levels if technique.kinds == ("lyne",) else clued if technique.needs_clues else classic
        )
        text, svg = example(technique, pool)
        path = FOLDER / f"{technique.name.lower().replace(' ', '-')}.svg"
        path.write_text(svg, encoding="utf-8")
        picture = f'<img src="techniques/{path.name}" width="300" alt="{technique.name}">'
        words = f"**{sentence(technique.name)}**, from {technique.rating}. {technique.summary}"
        sections.setdefault(section_of(technique), []).append(
            f"| {words}<br><br>*{text}* | {picture} |"
        )
    tables = [
        f"## {title}\n\n| technique | example |\n|---|---|\n" + "\n".join(sections[title]) + "\n"
        for title in ("Houses", "Cages, runs and other clues", "LYNE", "Chains and trials")
    ]
    opening = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    PAGE.write_text(f"{opening}{MARKER}\n\n" + "\n".join(tables), encoding="utf-8")


if __name__ == "__main__":
    main()
