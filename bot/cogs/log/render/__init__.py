"""The log as pages, files, a recap and statistics."""
