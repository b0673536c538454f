"""Reads a published puzzle's rules text, and binds its sentences to the clues that are drawn."""
