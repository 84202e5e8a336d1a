"""Arcade's screens."""
