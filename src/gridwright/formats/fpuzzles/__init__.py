"""The JSON of f-puzzles, which is the variant setters' common format."""
