from gridwright._kernel.native import count, first, minimal, paths, solve_block

__all__ = ["count", "first", "minimal", "paths", "solve_block"]
