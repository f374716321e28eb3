"""Actions on what is held, a server at a time."""
