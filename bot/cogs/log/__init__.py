"""Game sessions, and what the log can tell of them: pages, files, recaps and statistics."""
