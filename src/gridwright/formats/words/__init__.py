"""Reads a published puzzle's rules text, and binds its sentences to the clues that are drawn.

`sentences` cuts the text, `vocabulary` reduces its words, and `grammar` gives each clause one of
the `meanings`. `binding` and `placing` find the clues, `doubts` holds rules back,
`solving` tries the result, and `understanding` puts it together.
"""

from gridwright.formats.words.choices import Choice, choices, read_as
from gridwright.formats.words.digits import board_for
from gridwright.formats.words.understanding import understood

__all__ = ["Choice", "board_for", "choices", "read_as", "understood"]
