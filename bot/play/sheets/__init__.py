"""Characters and their sheets, whichever games they play."""
