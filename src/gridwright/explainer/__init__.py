"""Steps that a person can follow, hints, and grades."""

from gridwright.explainer.advice import Hint
from gridwright.explainer.catalogue import TECHNIQUES, Technique
from gridwright.explainer.explanation import Explanation, Step, explain
from gridwright.explainer.grading import (
    BANDS,
    GRADES,
    Attempt,
    Grade,
    Grader,
    attempt_line,
    grade,
    grade_of,
)
from gridwright.explainer.hints import hint

__all__ = [
    "BANDS",
    "GRADES",
    "TECHNIQUES",
    "Attempt",
    "Explanation",
    "Grade",
    "Grader",
    "Hint",
    "Step",
    "Technique",
    "attempt_line",
    "explain",
    "grade",
    "grade_of",
    "hint",
]
