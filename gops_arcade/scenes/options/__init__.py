"""Options, controls and How to Play, which open from the title and from a match."""
