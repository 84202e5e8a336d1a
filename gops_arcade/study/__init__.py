"""Lessons, puzzles and typed tables."""
