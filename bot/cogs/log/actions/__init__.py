"""Starting and ending game sessions, and reading the log as far as the asker may."""
