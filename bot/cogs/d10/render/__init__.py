"""The d10 game as messages."""
