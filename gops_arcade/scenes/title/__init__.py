"""The title screen and its attract cycle."""
