"""Puzzle, Rule, Model and Scene: values only, no input or output."""
