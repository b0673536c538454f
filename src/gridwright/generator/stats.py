"""The work done and the drafts seen, so that a failed request can say what is possible."""

from dataclasses import dataclass, field

from gridwright.explainer import GRADES, TECHNIQUES
from gridwright.generator.values import Request


@dataclass
class Stats:
    effort: int = 0
    """Counted in drafts assessed, so that it is the same on every machine."""
    grades: set[str] = field(default_factory=set)
    techniques: set[str] = field(default_factory=set)
    clue_counts: set[int] = field(default_factory=set)

    def add(self, other: "Stats") -> None:
        self.effort += other.effort
        self.grades |= other.grades
        self.techniques |= other.techniques
        self.clue_counts |= other.clue_counts

    def advice(self, request: Request) -> str:
        if request.clues is not None and self.clue_counts and request.clues not in self.clue_counts:
            nearest = min(sorted(self.clue_counts), key=lambda n: abs(n - (request.clues or 0)))
            return f"The nearest had {nearest} clues."
        if request.technique and self.techniques:
            used = ", ".join(name for name in TECHNIQUES if name in self.techniques)
            return f"Those that were found used: {used}."
        if grades := [grade for grade in GRADES if grade in self.grades and grade != request.grade]:
            return f"These grades can be had: {', '.join(grades)}."
        return "Try another size or grade, or fewer options."
