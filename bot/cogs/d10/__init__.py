"""The d10 commands."""
