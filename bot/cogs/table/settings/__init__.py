"""A table's GMs, games and settings."""
