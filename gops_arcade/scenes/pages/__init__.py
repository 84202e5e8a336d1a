"""Kinds of screen that the others are made from."""
