"""Tarot conflicts: secret maneuvers, revealed at once."""
