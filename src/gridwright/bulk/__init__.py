"""The same job over many items: in this process, on every core, or on a Dask cluster."""

from gridwright.bulk.ordered import ordered_map
from gridwright.bulk.workers import Workers, usable_cores

__all__ = ["Workers", "ordered_map", "usable_cores"]
