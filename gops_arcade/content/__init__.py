"""What several modes share: reading TOML, the cast and their lines, and star goals."""
