"""Moved to the service."""

from gridwright.service.start import Start

__all__ = ["Start"]
