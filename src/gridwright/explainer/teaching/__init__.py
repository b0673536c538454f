"""Lessons and practice, every step of a position, and the review of a solve."""
