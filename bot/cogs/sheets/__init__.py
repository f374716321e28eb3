"""Characters and their sheets, which the games fill in."""
