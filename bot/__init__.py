"""Facedown, the Discord bot."""
