"""Runs, charms and masked rivals."""
