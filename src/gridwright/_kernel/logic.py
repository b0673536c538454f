from gridwright._kernel.native import RATINGS

__all__ = ["RATINGS"]
