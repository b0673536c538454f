"""Puzzles for readers and players: books, walk-throughs and pages."""
