"""The card table: who sits at it, how it is laid out, and how people bid."""
