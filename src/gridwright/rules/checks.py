"""Checks on a rule's fields, each with its message."""

from gridwright.core.board import Board
from gridwright.core.errors import PuzzleError
from gridwright.core.rule import Rule

# Far above any sum on the largest board, and well inside the kernel's integers.
HIGHEST_TOTAL = 99_999


def within(rule: Rule, what: str, number: int, low: int, high: int = HIGHEST_TOTAL) -> None:
    if not low <= number <= high:
        raise PuzzleError(f"{rule.label} has the {what} {number}. Give one from {low} to {high}.")


def on_board(rule: Rule, digit: int, board: Board) -> None:
    if digit not in board.values:
        known = board.digits_in_words
        raise PuzzleError(f"{rule.label} has the digit {digit}. Give one from {known}.")


def at_least(rule: Rule, cells: int) -> None:
    if len(rule.footprint) < cells:
        raise PuzzleError(f"{rule.label} needs at least {cells} cells.")
