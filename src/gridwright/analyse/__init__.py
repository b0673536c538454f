"""What a setter wants to know of a puzzle in the making.

Each function takes `timeout` and `stop`, and when cut short gives what it has proved so far.
"""

from gridwright.analyse.candidates import Candidates, candidates
from gridwright.analyse.clues import Clue
from gridwright.analyse.conflict import Conflict, conflict
from gridwright.analyse.needless import Needless, needless
from gridwright.analyse.suggestion import Suggestion, suggestion
from gridwright.analyse.verdict import SolutionCount, verdict

__all__ = [
    "Candidates",
    "Clue",
    "Conflict",
    "Needless",
    "SolutionCount",
    "Suggestion",
    "candidates",
    "conflict",
    "needless",
    "suggestion",
    "verdict",
]
