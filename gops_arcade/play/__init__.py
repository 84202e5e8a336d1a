"""Seats, the turn loop, series, and the record of a match. No pygame."""
