"""The d10 game: roll and keep."""
